//! Sonar sweep: how often the depth increases.
//!
//! Two windows in a row share all but their outer ends, so comparing those ends compares the sums.

mod cases;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 1, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<i64>> {
    some_lines(input, "a depth", |line| line.integer())
}

fn increases(depths: &[i64], window: usize) -> usize {
    depths.windows(window + 1).filter(|depths| depths[0] < depths[window]).count()
}

fn part1(depths: &[i64]) -> usize {
    increases(depths, 1)
}

fn part2(depths: &[i64]) -> usize {
    increases(depths, 3)
}
