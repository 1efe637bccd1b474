//! Lines whose halves share one letter. Part two checks its groups of three itself.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-zA-Z]+")?;
    let share_one = super::part1(&super::parse(input)?).is_ok();
    promises.always(share_one, "the halves of each line share exactly one letter")
}
