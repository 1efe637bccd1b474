//! Random risks. Half the caves have a cheap bend between dear banks, which tempts the route back up
//! or to the left.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_CELLS;
use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const BEND: [&str; 5] = ["19111", "19191", "11191", "99991", "99991"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(100).clamp(BEND.len(), (MAX_CELLS / 25).isqrt());
    let mut map = Grid::from_fn(side, side, |_| rng.range(1..=10).min(9));
    if rng.chance(50) {
        for (x, y) in (0..25).map(|cell| (cell % 5, cell / 5)) {
            map[Point::new(x, y)] = BEND[y as usize].as_bytes()[x as usize] - b'0';
        }
    }
    if rng.chance(50) { map.transpose() } else { map }.to_string()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "123456789").map(drop)
}

fn notes() -> String {
    format!("The cave has at most {MAX_CELLS} cells, counting the 25 tiles of part 2.")
}
