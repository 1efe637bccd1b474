//! Calorie counting: the largest sums of groups of numbers.
//!
//! Keeping the three best sums in one pass spares a sort.

mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 1, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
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

/// The three largest sums, largest first.
fn top_three(sums: &[u128]) -> [u128; 3] {
    let mut top = [0; 3];
    for &sum in sums {
        let [first, second, third] = top;
        if sum > third {
            top = [first.max(sum), sum.clamp(second, first), sum.min(second)];
        }
    }
    top
}

fn part1(sums: &[u128]) -> u128 {
    top_three(sums)[0]
}

fn part2(sums: &[u128]) -> Result<u128> {
    match sums.len() {
        3.. => Ok(top_three(sums).iter().sum()),
        groups => Err(Error::new(format!("part 2 needs three groups, and there are {groups}"))),
    }
}
