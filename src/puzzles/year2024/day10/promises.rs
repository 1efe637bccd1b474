//! A square of heights. Only the examples have cells that cannot be entered.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "0123456789.")?;
    promises.usually(!input.contains('.'), "every cell has a height")
}
