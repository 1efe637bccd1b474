//! A guard who can move wherever an obstacle is added. The parts refuse one who never leaves.

use advent_runner::{Promises, Result};

use super::parse;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, WALL, find};
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, ".#^")?;
    promises.usually(starts_freely(&parse(input)?), "the guard starts in the open, off the edge")
}

pub fn starts_freely(lab: &Bordered) -> bool {
    let around @ [right, down, left, up] = lab.neighbours(find(lab, b'^')).map(|at| lab.cells[at]);
    !around.contains(&OUTSIDE) && up != WALL && [right, down, left] != [WALL; 3]
}
