//! Lines of digits. Each part refuses one that is too short for it.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[1-9]+")?;
    promises.usually(input.lines().map(str::len).all_equal(), "all lines are equally long")
}
