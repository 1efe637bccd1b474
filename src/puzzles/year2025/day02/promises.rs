//! One line of disjoint ranges, each short enough to walk through.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, "%-%(,%-%)*\n")?;
    let mut ranges = super::ranges(input)?;
    ranges.sort_unstable();
    // The statement does not say how often a number in two ranges counts.
    promises.always(ranges.windows(2).all(|pair| pair[0].1 < pair[1].0), "no ranges overlap")?;
    for (first, last) in ranges {
        promises.usually(first >= 1 && last < 10_u64.pow(10), "IDs are from 1 to 9999999999")?;
        promises.usually(last - first < 500_000, "a range holds at most 500,000 IDs")?;
        let longer = last.to_string().len() - first.to_string().len();
        promises
            .usually(longer <= 1, "the ends of a range differ by at most one digit in length")?;
    }
    Ok(())
}
