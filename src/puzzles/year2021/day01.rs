//! Sonar sweep: how often the depth increases.
//!
//! Two windows in a row share all but their outer ends, so comparing those ends compares the sums.

mod generate;
mod promises;
mod quick;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 1, parse)
        .part1(|depths: &[i64]| increases(depths, 1))
        .part2(|depths: &[i64]| increases(depths, 3))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

fn parse(input: &str) -> Result<Vec<i64>> {
    some_lines(input, "a depth", |line| line.integer())
}

fn increases(depths: &[i64], window: usize) -> usize {
    depths.windows(window + 1).filter(|depths| depths[0] < depths[window]).count()
}
