//! Two columns, three spaces apart.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%   %")?;
    let super::Columns { left, right } = super::parse(input)?;
    promises.usually(left.len() >= 2, "there are at least two lines")?;
    let is_in_range = left.iter().chain(&right).all(|number| (1..=99_999).contains(number));
    promises.usually(is_in_range, "numbers are from 1 to 99999")
}
