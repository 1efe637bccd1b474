//! A rectangle with a route from `S`, which part two alone would not ask for.

use advent_runner::{Part, Promises, Result};

use super::{parse, route};
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "abcdefghijklmnopqrstuvwxyzSE")?;
    promises.always(route(&parse(input)?, Part::One).is_some(), "a route leads from `S` to `E`")
}
