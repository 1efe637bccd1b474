//! Pairs of ranges, which the parser holds to their order.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%-%,%-%")?;
    let mut ranges = super::parse(input)?.into_iter().flatten();
    promises
        .usually(ranges.all(|(start, end)| start >= 1 && end <= 99), "sections are from 1 to 99")
}
