//! Lines of one length, whose differences come to a row of zeros.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~( ~)*")?;
    let histories = super::parse(input)?;
    promises
        .usually(histories.iter().map(Vec::len).all_equal(), "all lines have as many values")?;
    for history in &histories {
        let zeros = zeros(history);
        promises.always(zeros > 0, "the differences come to a row of zeros")?;
        promises.usually(zeros > 1, "the row of zeros has at least two")?;
        promises.usually(!history.iter().all_equal(), "no line is constant")?;
        let fits = history.iter().all(|&value| i32::try_from(value).is_ok());
        promises.usually(fits, "the values fit in 32 bits")?;
    }
    Ok(())
}

/// The length of the first row of differences that is all zero.
fn zeros(history: &[i64]) -> usize {
    let mut row = history.iter().map(|&value| i128::from(value)).collect_vec();
    while row.iter().any(|&value| value != 0) {
        row = row.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    }
    row.len()
}
