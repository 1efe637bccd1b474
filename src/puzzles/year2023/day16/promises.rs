//! A square of mirrors and splitters.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, r"./\-|").map(drop)
}
