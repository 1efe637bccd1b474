//! Positive numbers, of a length that fits in a word.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[12][-=012]*")?;
    promises.usually(input.lines().all(|line| line.len() <= 20), "a number has at most 20 digits")
}
