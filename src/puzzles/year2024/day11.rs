//! Plutonian pebbles: how many stones there are after each has changed and split many times.
//!
//! Order does not matter and few values occur. A value gets an index when it is first seen and its
//! successors are found once, which keeps hashing out of the rounds. What a stone becomes in some
//! rounds is then the sum of what its successors become in one fewer.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::{FxBuildHasher, FxHashMap};

const MAX_STONES: usize = 20_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 11, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<u64>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let mut stones = vec![text.integer()?];
    while !text.at_line_end() {
        if stones.len() == MAX_STONES {
            return Err(Error::at(text.rest(), format!("there are more than {MAX_STONES} stones")));
        }
        stones.push(text.integer()?);
    }
    if text.is_done() { Ok(stones) } else { Err(text.expected("only one line")) }
}

fn part1(stones: &[u64]) -> u128 {
    count_after(stones, 25)
}

fn part2(stones: &[u64]) -> u128 {
    count_after(stones, 75)
}

/// A value is multiplied at most twice before it splits, so none from 64 bits outgrows 128.
fn blink(value: u128) -> (u128, Option<u128>) {
    match value.checked_ilog10() {
        None => (1, None),
        Some(log) if log % 2 == 0 => (value * 2024, None),
        Some(log) => {
            let half = 10_u128.pow(log.div_ceil(2));
            (value / half, Some(value % half))
        }
    }
}

fn count_after(stones: &[u64], rounds: usize) -> u128 {
    let mut indices = FxHashMap::with_capacity_and_hasher(64 * rounds, FxBuildHasher);
    let mut index = |value: u128, values: &mut Vec<u128>| {
        // A value past 64 bits soon splits, so it may as well have several indices.
        let new = values.len() as u32;
        let index = u64::try_from(value).map_or(new, |key| *indices.entry(key).or_insert(new));
        values.extend((index == new).then_some(value));
        index
    };
    // Index 0 stands for no stone, and is the second successor of a value that does not split.
    let (mut values, mut successors) = (vec![0], vec![(0, 0)]);
    values.reserve(64 * rounds);
    let stones: Vec<_> = stones.iter().map(|&stone| index(stone.into(), &mut values)).collect();
    let mut seen_by_round = Vec::new();
    for _ in 0..rounds {
        seen_by_round.push(values.len());
        for new in successors.len()..values.len() {
            let (left, right) = blink(values[new]);
            let right = right.map_or(0, |right| index(right, &mut values));
            successors.push((index(left, &mut values), right));
        }
    }
    // By the digits that its values can have, no stone becomes 2^52 in 75 rounds.
    let mut counts = vec![1_u64; values.len()];
    counts[0] = 0;
    for seen in seen_by_round.into_iter().rev() {
        counts = successors[..seen]
            .iter()
            .map(|&(a, b)| counts[a as usize] + counts[b as usize])
            .collect();
    }
    stones.into_iter().map(|stone| u128::from(counts[stone as usize])).sum()
}
