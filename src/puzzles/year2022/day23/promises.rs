//! A rectangle of elves who are still spreading out when part one ends.

use advent_runner::toolkit::Grid;
use advent_runner::{Promises, Result};

use super::{Ground, PART1_ROUNDS, parse};
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "#.")?;
    promises.usually(keep_moving(&parse(input)?), "elves move in each of the first ten rounds")
}

/// Many solvers take part one's answer on the way to part two's.
pub fn keep_moving(scan: &Grid<bool>) -> bool {
    let mut ground = Ground::new(scan);
    (0..PART1_ROUNDS).all(|round| ground.play(round))
}
