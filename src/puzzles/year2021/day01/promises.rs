//! Enough depths for two windows.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%")?;
    let depths = super::parse(input)?;
    promises.usually(depths.len() >= 4, "there are at least four depths")?;
    promises.usually(
        depths.iter().all(|depth| (1..100_000).contains(depth)),
        "depths are from 1 to 99999",
    )
}
