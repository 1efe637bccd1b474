//! Lanternfish: the size of a school that grows exponentially.
//!
//! Fish do not affect each other, and one with timer `t` is one with timer 0 that starts `t` days
//! late. So a single table, of what a fish with timer 0 has become after each day, serves them all.

mod cases;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::parse::{list, only_line};

pub fn solution() -> impl Solution {
    Solver::new(2021, 6, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const MAX_DAYS: usize = 256;

fn parse(input: &str) -> Result<Vec<u64>> {
    only_line(input, list)
}

fn school(timers: &[u64], days: usize) -> u128 {
    // The table starts nine days early, when there is just the one fish.
    let mut family = [1_u64; 9 + MAX_DAYS];
    for day in 9..9 + days {
        family[day] = family[day - 7] + family[day - 9];
    }
    let size = |&timer: &u64| family[8 + (days as u64).saturating_sub(timer) as usize];
    timers.iter().map(|timer| u128::from(size(timer))).sum()
}

fn part1(timers: &[u64]) -> u128 {
    school(timers, 80)
}

fn part2(timers: &[u64]) -> u128 {
    school(timers, MAX_DAYS)
}
