//! Two letters a line.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[ABC] [XYZ]")
}
