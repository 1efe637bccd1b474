//! A square image with a pair of galaxies.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.")?;
    promises.usually(input.matches('#').count() >= 2, "there are at least two galaxies")
}
