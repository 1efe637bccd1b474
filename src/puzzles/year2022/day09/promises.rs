//! Short motions.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[RDLU] %")?;
    let are_short = super::parse(input)?.iter().all(|(_, steps)| (1..100).contains(steps));
    promises.usually(are_short, "a motion has from 1 to 99 steps")
}
