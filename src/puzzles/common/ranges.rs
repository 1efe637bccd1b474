//! Ranges of whole numbers that include both ends.

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};

/// The first and the last number, with room to add and multiply 64-bit values.
pub type Range = (i128, i128);

/// The first and the last of some IDs.
pub type Ids = (u64, u64);

/// Reads `first-last`.
pub fn range(text: &mut Scanner) -> Result<Ids> {
    let source = text.rest();
    let (first, last) = (text.integer()?, text.integer_after("-")?);
    if first > last {
        return Err(Error::at(source, "this range ends before it starts"));
    }
    Ok((first, last))
}

/// The same IDs as ranges in rising order that do not overlap.
///
/// Which end belongs to which start does not matter to a union, so the two are sorted apart.
pub fn union(ranges: &[Ids]) -> Vec<Ids> {
    let (mut firsts, mut lasts) = (vec![0; ranges.len()], vec![0; ranges.len()]);
    for (index, &range) in ranges.iter().enumerate() {
        (firsts[index], lasts[index]) = range;
    }
    firsts.sort_unstable();
    lasts.sort_unstable();
    let (mut union, mut start) = (Vec::with_capacity(ranges.len()), 0);
    for (index, &last) in lasts.iter().enumerate() {
        if firsts.get(index + 1).is_none_or(|&next| last < next) {
            union.push((firsts[start], last));
            start = index + 1;
        }
    }
    union
}

/// The same numbers as ranges in rising order that neither overlap nor touch.
pub fn merged(mut ranges: Vec<Range>) -> Vec<Range> {
    ranges.sort();
    ranges.dedup_by(|next, kept| {
        let joins = next.0 <= kept.1 + 1;
        if joins {
            kept.1 = kept.1.max(next.1);
        }
        joins
    });
    ranges
}

/// The one of these merged ranges that holds `number`.
pub fn holding(merged: &[Range], number: i128) -> Option<Range> {
    let index = merged.partition_point(|range| range.1 < number);
    merged.get(index).copied().filter(|range| range.0 <= number)
}
