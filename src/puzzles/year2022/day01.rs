//! Calorie counting: the largest sums of groups of numbers.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

pub fn solution() -> impl Solution {
    Solver::new(2022, 1, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// The sum of each group.
fn parse(input: &str) -> Result<Vec<u128>> {
    let (mut scanner, mut sums) = (Scanner::new(input), Vec::new());
    while !scanner.is_done() {
        let mut sum = 0;
        while !scanner.at_line_end() {
            sum += u128::from(scanner.integer::<u64>()?);
            scanner.end_line()?;
        }
        sums.push(sum);
    }
    Ok(sums)
}

fn part1(sums: &[u128]) -> u128 {
    sums.iter().copied().max().unwrap_or(0)
}

fn part2(sums: &[u128]) -> Result<u128> {
    match sums.len() {
        3.. => Ok(sums.iter().k_largest(3).sum()),
        groups => Err(Error::new(format!("part 2 needs three groups, and there are {groups}"))),
    }
}
