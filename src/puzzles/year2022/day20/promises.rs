//! A ring of numbers, which the parser holds to one zero.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~")?;
    let numbers = super::parse(input)?.numbers;
    promises.usually(numbers.len() >= 3, "there are at least three numbers")?;
    let are_small = numbers.iter().all(|number| number.unsigned_abs() < 100_000);
    promises.usually(are_small, "a number has at most five digits")
}
