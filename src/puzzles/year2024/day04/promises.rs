//! A square of the four letters.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, _) = square(promises, input, "XMAS")?;
    promises.usually(width >= 4, "the word fits in a row")
}
