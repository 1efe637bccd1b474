//! Displays that show all ten digits under some wiring.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"([a-g]+ ){10}\|( [a-g]+){4}")?;
    promises.always(super::part2(&super::parse(input)?).is_ok(), "every pattern is a digit")
}
