//! One line of letters, with the marker somewhere inside it.

use advent_runner::{Part, Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[a-z]+\n")?;
    let (signal, length) = (input.trim_end(), if promises.part() == Part::One { 4 } else { 14 });
    let end = super::marker_end(signal, length)?;
    promises.usually(length < end && end < signal.len(), "letters come before and after the marker")
}
