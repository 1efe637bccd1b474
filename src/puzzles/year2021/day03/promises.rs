//! Numbers on which "commoner" and "rarer" always mean something.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Report, parse, part1, split};
use crate::puzzles::common::promises::needed_by;
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "01")?;
    let report = parse(input)?;
    needed_by(promises, Part::One, part1(&report).is_ok(), "no column is tied")?;
    needed_by(promises, Part::Two, report.numbers.iter().all_unique(), "the numbers differ")?;
    needed_by(
        promises,
        Part::Two,
        has_rarer_bits(&report),
        "the filter always has a rarer bit to keep",
    )?;
    promises.usually(report.numbers.len().is_multiple_of(2), "the count of numbers is even")?;
    promises.usually(has_mixed_columns(&report), "each column has both bits")?;
    promises.usually((2..=12).contains(&report.width), "a number has from 2 to 12 bits")
}

pub(super) fn has_mixed_columns(Report { width, numbers }: &Report) -> bool {
    (0..*width).all(|bit| !numbers.iter().map(|number| number >> bit & 1).all_equal())
}

/// Whether the filter for the rarer bit comes down to one number, and never to none.
pub(super) fn has_rarer_bits(Report { width, numbers }: &Report) -> bool {
    let sorted = numbers.iter().copied().sorted_unstable().collect_vec();
    let mut survivors = &sorted[..];
    (0..*width).rev().any(|bit| {
        let (zeros, ones) = split(survivors, bit);
        survivors = if ones.len() < zeros.len() { ones } else { zeros };
        survivors.len() == 1
    })
}
