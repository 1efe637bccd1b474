//! Scattered obstacles, and more wherever they make the walk longer without making it endless.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_TURNS, parse, walk};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{MAX_CELLS, OUTSIDE, WALL, find};
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::any_point;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(130).max(6);
    let density = if side < 20 { 12 } else { 4 };
    loop {
        let mut grid = Grid::from_fn(side, side, |_| if rng.chance(density) { WALL } else { b'.' });
        grid[any_point(rng, side)] = b'^';
        let mut lab = Bordered::new(&grid, OUTSIDE);
        let Ok(mut best) = walk(&lab) else { continue };
        for _ in 0..(8 * side).min(1500) {
            if best.len() == 1 || best.len() > side * side * 3 / 10 {
                break;
            }
            let (cell, _) =
                best[rng.range(best.len().saturating_sub(4 * side).max(1)..=best.len() - 1)];
            lab.cells[cell] = WALL;
            match walk(&lab) {
                Ok(longer) if longer.len() > best.len() => best = longer,
                _ => lab.cells[cell] = b'.',
            }
        }
        if starts_freely(&lab) && best.len() >= (side * side / 4).min(25 * side).min(5000) {
            return lab.grid().render(|&cell| cell.into());
        }
    }
}

/// A guard who can move wherever an obstacle is added. The parts refuse one who never leaves.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, ".#^")?;
    promises.usually(starts_freely(&parse(input)?), "the guard starts in the open, off the edge")
}

fn starts_freely(lab: &Bordered) -> bool {
    let around @ [right, down, left, up] = lab.neighbours(find(lab, b'^')).map(|at| lab.cells[at]);
    !around.contains(&OUTSIDE) && up != WALL && [right, down, left] != [WALL; 3]
}

fn notes() -> String {
    format!(
        "A guard who never leaves the given map is an error in both parts. A map has at most \
         {MAX_CELLS} cells. Part 2 stops with an error after {MAX_TURNS} turns of the guard."
    )
}
