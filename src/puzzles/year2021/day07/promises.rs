//! Crabs on both sides of the place where they meet.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"%(,%)*\n")?;
    let crabs = super::parse(input)?;
    promises.usually(crabs.iter().all(|&crab| crab <= 2000), "positions are at most 2000")?;
    promises.usually(meet_inside(&crabs), "the best position is between the outermost crabs")
}

/// Whether the median and the mean, rounded either way, are at neither end.
pub(super) fn meet_inside(crabs: &[i64]) -> bool {
    let sorted = crabs.iter().map(|&crab| i128::from(crab)).sorted_unstable().collect_vec();
    let (count, sum) = (sorted.len(), sorted.iter().sum::<i128>());
    let means = [sum, sum + count as i128 - 1].map(|sum| sum / count as i128);
    let medians = [sorted[(count - 1) / 2], sorted[count / 2]];
    means.iter().chain(&medians).all(|&best| sorted[0] < best && best < sorted[count - 1])
}
