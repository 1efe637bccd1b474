//! Different seeds, no wider than the secrets that follow them.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{MASK, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%")?;
    let seeds = parse(input)?;
    promises.usually(seeds.iter().all_unique(), "no two buyers have the same seed")?;
    let is_in_range = seeds.iter().all(|seed| (1..=MASK.into()).contains(seed));
    promises.usually(is_in_range, "a seed is positive and fits 24 bits")
}
