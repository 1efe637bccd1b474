//! Ranges, one blank line, and distinct IDs.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::Database;
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (ranges, ids) = input.split_once("\n\n").unwrap_or_default();
    each_line(promises, ranges, "%-%")?;
    each_line(promises, ids, "%")?;
    let Database { fresh, ingredients } = super::parse(input)?;
    // The statement does not say whether an ID that is listed twice counts twice.
    promises.always(ingredients.iter().all_unique(), "no ID is listed twice")?;
    let ends = fresh.iter().flat_map(|&(first, last)| [first, last]);
    let mut numbers = ends.chain(ingredients.iter().copied());
    promises.usually(numbers.all(|id| (1..1 << 53).contains(&id)), "IDs are from 1 to 2^53")
}
