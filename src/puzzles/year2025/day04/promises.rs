//! A floor with some rolls on it.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "@.")?;
    promises.usually(input.contains('@'), "there is a roll")
}
