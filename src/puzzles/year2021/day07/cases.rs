//! Positions that crowd toward zero, which keeps the mean away from the median.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::parse;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(1000).max(4);
    let end = (2 * count).clamp(20, 2000);
    loop {
        let crabs = (0..count).map(|_| rng.range(0..=end) * rng.range(0..=end) / end);
        let crabs = crabs.map(|crab| crab as i64).collect_vec();
        if meet_inside(&crabs) {
            return crabs.iter().join(",") + "\n";
        }
    }
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"%(,%)*\n")?;
    let crabs = parse(input)?;
    promises.usually(crabs.iter().all(|&crab| crab <= 2000), "positions are at most 2000")?;
    promises.usually(meet_inside(&crabs), "the best position is between the outermost crabs")
}

/// Whether the median and the mean, rounded either way, are at neither end.
fn meet_inside(crabs: &[i64]) -> bool {
    let sorted = crabs.iter().map(|&crab| i128::from(crab)).sorted_unstable().collect_vec();
    let (count, sum) = (sorted.len(), sorted.iter().sum::<i128>());
    let means = [sum, sum + count as i128 - 1].map(|sum| sum / count as i128);
    let medians = [sorted[(count - 1) / 2], sorted[count / 2]];
    means.iter().chain(&medians).all(|&best| sorted[0] < best && best < sorted[count - 1])
}
