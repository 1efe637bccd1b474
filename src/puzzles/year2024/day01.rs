//! Historian hysteria: how two columns of numbers differ.
//!
//! Part one pairs the columns in sorted order. Part two counts the right column once.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2024, 1, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<(u64, u64)>> {
    parse_lines(input, |line| Ok((line.integer()?, line.integer()?)))
}

fn part1(rows: &[(u64, u64)]) -> u128 {
    let (mut left, mut right): (Vec<u64>, Vec<u64>) = rows.iter().copied().unzip();
    left.sort_unstable();
    right.sort_unstable();
    left.into_iter().zip(right).map(|(a, b)| u128::from(a.abs_diff(b))).sum()
}

fn part2(rows: &[(u64, u64)]) -> u128 {
    let mut scores = FxHashMap::default();
    for &(_, right) in rows {
        *scores.entry(right).or_insert(0) += u128::from(right);
    }
    rows.iter().filter_map(|(left, _)| scores.get(left)).sum()
}
