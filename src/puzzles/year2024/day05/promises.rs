//! Rules that put the pages of each list in exactly one order.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"(?:%\|%\n)+\n(?:%(?:,%)*\n)+")?;
    let queue = super::parse(input)?;
    let is_in_range = queue.numbers.iter().all(|page| (10..=99).contains(page));
    promises.usually(is_in_range, "a page has two digits")?;
    let rules = input.lines().filter_map(|line| line.split_once('|'));
    let mut pairs = rules.map(|(a, b)| (a.min(b), a.max(b)));
    let is_single = pairs.clone().all(|(a, b)| a != b) && pairs.all_unique();
    promises.usually(is_single, "a rule is about two pages that no other rule joins")?;
    for (_, pages) in queue.lists() {
        promises.always(pages.iter().all_unique(), "a list has no page twice")?;
        promises.usually(pages.len() >= 3, "a list has at least three pages")?;
        // Only in a total order does each page have a different number of pages after it.
        let later =
            |&page: &usize| pages.iter().filter(|&&other| queue.precedes(page, other)).count();
        let is_total = pages.iter().map(later).sorted().eq(0..pages.len());
        promises
            .usually(is_total, "each two pages of a list have a rule, and those form no cycle")?;
    }
    Ok(())
}
