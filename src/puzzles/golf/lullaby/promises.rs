//! A square in one of the challenge's notations. The solver refuses a walk that never ends.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

const ROWS: &str = r"(?: *%(?:(?: +|\t|, ?)%)*\n)+";
const LISTS: &str = r"\[\[ *%(?:, *%)*\](?:,\s*\[ *%(?:, *%)*\])*\]\n";

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, if input.starts_with('[') { LISTS } else { ROWS })
}
