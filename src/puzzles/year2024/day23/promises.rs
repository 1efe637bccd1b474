//! Links that are listed once. Part two refuses a tie for the largest set.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{NAMES, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{2}-[a-z]{2}")?;
    let network = parse(input)?;
    let later = (0..NAMES).map(|name| network.later(name).collect_vec()).collect_vec();
    let count: usize = later.iter().map(Vec::len).sum();
    promises.usually(count == input.lines().count(), "no link is listed twice")?;
    let mut pairs = later.iter().flat_map(|later| later.iter().array_combinations());
    let has_triangle = pairs.any(|[&a, &b]| network.is_linked(a, b));
    promises.usually(has_triangle, "some three computers are all linked")
}
