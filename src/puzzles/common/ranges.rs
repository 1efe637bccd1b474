//! Ranges of whole numbers that include both ends.

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};
use num_integer::Integer;

/// The first and the last of some coordinates.
pub type Span = (i64, i64);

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

/// The same numbers as ranges in rising order that neither overlap nor touch.
pub fn merged<T: Integer + Copy>(mut ranges: Vec<(T, T)>) -> Vec<(T, T)> {
    ranges.sort_by_key(|range| range.0);
    ranges.dedup_by(|next, kept| {
        let joins = next.0 <= kept.1 || next.0 - T::one() == kept.1;
        if joins {
            kept.1 = kept.1.max(next.1);
        }
        joins
    });
    ranges
}

/// The one of these merged ranges that holds `number`.
pub fn holding<T: Ord + Copy>(merged: &[(T, T)], number: T) -> Option<(T, T)> {
    let index = merged.partition_point(|range| range.1 < number);
    merged.get(index).copied().filter(|range| range.0 <= number)
}
