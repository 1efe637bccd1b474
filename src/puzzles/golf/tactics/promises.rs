//! A grid in one of the challenge's notations, and the lines round it spelt as there.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

const CASE: &str = concat!(
    r"(?:Case \w+\n\n?)?",
    r"(?:(?: *[\[<]?(?:%|(?i:x|null))[\]>]?(?:(?: +|\t|, ?)[\[<]?(?:%|(?i:x|null))[\]>]?)*\n)+",
    r"|\[(?:(?:,\s*)?\[ *(?:%|(?i:x|null))(?:, *(?:%|(?i:x|null)))*\])+\]\n)",
    r"(?:Speed: %\n)?(?:From \(%, %\) to \(%, %\)\n)?(?:\n?Output: (?:True|False)\n)?",
);

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, CASE)?;
    promises.usually(input.contains("Speed:"), "a line gives the speed")
}
