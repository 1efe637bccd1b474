//! A square of capital letters.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "ABCDEFGHIJKLMNOPQRSTUVWXYZ").map(drop)
}
