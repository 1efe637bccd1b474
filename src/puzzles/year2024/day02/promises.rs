//! Reports that are long enough to have a direction after losing a level.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%(?: %)*")?;
    let reports = super::parse(input)?;
    let has_length = reports.iter().all(|levels| (5..=8).contains(&levels.len()));
    promises.usually(has_length, "a report has 5 to 8 levels")?;
    let is_in_range = reports.levels.iter().all(|level| (1..=99).contains(level));
    promises.usually(is_in_range, "levels are from 1 to 99")
}
