//! Different numbers to add. The parser holds them to being reduced.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::promises::needed_by;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[\[\],0-9]+")?;
    needed_by(promises, Part::Two, input.lines().count() >= 2, "there are at least two numbers")?;
    promises.usually(input.lines().all_unique(), "the numbers differ")
}
