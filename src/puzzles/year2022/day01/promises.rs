//! Groups of numbers, with one blank line between them.

use advent_runner::toolkit::integers;
use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"(?:%\n)+(?:\n(?:%\n)+)*")?;
    promises.usually(super::parse(input)?.len() >= 3, "there are at least three groups")?;
    let is_usual = integers::<u64>(input)?.iter().all(|item| (1..100_000).contains(item));
    promises.usually(is_usual, "an item has from 1 to 99,999 calories")
}
