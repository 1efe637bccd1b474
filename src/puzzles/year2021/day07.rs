//! The treachery of whales: the cheapest position for all crabs to move to.
//!
//! The sum of distances is least at the median. With part two's costs, moving the target from `p` to
//! `p + 1` adds `n * (p - mean)` and from 0 to `n` more, so the best is the mean rounded one way or
//! the other.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};
use num_integer::Integer;

use crate::puzzles::common::parse::{list, only_line};

pub fn solution() -> impl Solution {
    Solver::new(2021, 7, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<i64>> {
    only_line(input, list)
}

fn part1(crabs: &[i64]) -> u128 {
    let median = *crabs.to_vec().select_nth_unstable(crabs.len() / 2).1;
    crabs.iter().map(|crab| u128::from(crab.abs_diff(median))).sum()
}

fn part2(crabs: &[i64]) -> Result<u128> {
    let fuel = |target: i128| {
        crabs.iter().try_fold(0_u128, |total, &crab| {
            let distance = target.abs_diff(crab.into());
            total.checked_add(distance * (distance + 1) / 2)
        })
    };
    let (sum, count) = (crabs.iter().map(|&crab| i128::from(crab)).sum(), crabs.len() as i128);
    let targets = Integer::div_floor(&sum, &count)..=Integer::div_ceil(&sum, &count);
    targets.filter_map(fuel).min().ok_or_else(|| Error::new("the answer does not fit in 128 bits"))
}
