//! One line of different numbers, which stay within 53 bits as they change.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"%(?: %)*\n")?;
    let stones = super::parse(input)?;
    promises.usually(stones.iter().all_unique(), "no two stones start with the same number")?;
    promises
        .usually(stones.iter().all(|&stone| stone < 10_000_000), "a number has at most 7 digits")
}
