//! Random letters with words and crosses written over them, some cut off by the edge.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::maps::MAX_CELLS;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::any_point;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(140).max(5);
    let mut grid = Grid::from_fn(side, side, |_| rng.pick(b"XMAS"));
    let mut write = |word: &[u8], start: Point, step: Point| {
        for (&letter, place) in word.iter().zip(0..) {
            if let Some(cell) = grid.get_mut(start + step * place) {
                *cell = letter;
            }
        }
    };
    for _ in 0..side * side / 4 {
        let (at, step) = (any_point(rng, side), rng.pick(&Point::ORIGIN.around()));
        if rng.chance(45) {
            write(b"XMAS", at, step);
        } else {
            // An upright cross does not count, which makes it a good decoy.
            for arm in [step, Point::new(-step.y, step.x)] {
                write(b"MAS", at - arm, arm);
            }
        }
    }
    grid.render(|&letter| letter.into())
}

/// A square of the four letters.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, _) = square(promises, input, "XMAS")?;
    promises.usually(width >= 4, "the word fits in a row")
}

fn notes() -> String {
    format!("A map has at most {MAX_CELLS} cells.")
}
