//! A square dish with a rock that rolls.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "O#.")?;
    promises.usually(input.contains('O'), "there is a round rock")
}
