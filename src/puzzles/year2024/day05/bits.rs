//! The same sums where a set of pages fits 128 bits.
//!
//! Take each page of a list with the others that must follow it. If those sets, by size, are the
//! empty one and then each the one before with its page, the rules order the list fully. The middle
//! page is then the one with half of the list after it. Any other list goes to the sort.

use advent_runner::Result;

use super::{Queue, sorted_middle};
use crate::puzzles::common::vector::vectorised;

const MAX_PAGES: usize = 128;

pub fn part1(queue: &Queue) -> u128 {
    if queue.numbers.len() > MAX_PAGES {
        return super::part1(queue);
    }
    let mut sum = 0;
    for (_, pages) in queue.lists() {
        if is_ordered(&queue.rules, pages) {
            sum += u128::from(queue.numbers[pages[pages.len() / 2]]);
        }
    }
    sum
}

pub fn part2(queue: &Queue) -> Result<u128> {
    if queue.numbers.len() > MAX_PAGES {
        return super::part2(queue);
    }
    let (mut sum, mut ranked) = (0, [0; MAX_PAGES + 1]);
    for (line, pages) in queue.lists() {
        if !is_ordered(&queue.rules, pages) {
            let middle = match vectorised!(_ => ranked_middle(&queue.rules, pages, &mut ranked)) {
                Some(middle) => middle,
                None => sorted_middle(queue, line, pages)?,
            };
            sum += u128::from(queue.numbers[middle]);
        }
    }
    Ok(sum)
}

fn is_ordered(rules: &[u128], pages: &[usize]) -> bool {
    let mut barred = 0;
    for &page in pages.iter().rev() {
        if barred & BIT[page] != 0 {
            return false;
        }
        barred |= rules[page];
    }
    true
}

/// `ranked` is room for the pages by the number that follow them. Stale ones fail the check.
#[inline(always)]
fn ranked_middle(
    rules: &[u128],
    pages: &[usize],
    ranked: &mut [u8; MAX_PAGES + 1],
) -> Option<usize> {
    let (mut all, mut later) = (0, 0);
    for &page in pages {
        all |= BIT[page];
    }
    if all.count_ones() as usize != pages.len() {
        return None;
    }
    for &page in pages {
        ranked[(rules[page] & all).count_ones() as usize] = page as u8;
    }
    for &page in &ranked[..pages.len()] {
        if *rules.get(page as usize)? & all != later {
            return None;
        }
        later |= BIT[page as usize];
    }
    if later == all { Some(ranked[pages.len() / 2] as usize) } else { None }
}

/// Looking a bit up is quicker than shifting 128 of them.
pub static BIT: [u128; MAX_PAGES] = {
    let (mut bits, mut page) = ([0; MAX_PAGES], 0);
    while page < MAX_PAGES {
        bits[page] = 1 << page;
        page += 1;
    }
    bits
};
