//! Historian hysteria: how two columns of numbers differ.
//!
//! Both parts take the columns sorted. Part two walks them side by side, and multiplies the lengths
//! of the two runs wherever they share a number.

mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2024, 1, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

/// Each in rising order.
struct Columns {
    left: Vec<u64>,
    right: Vec<u64>,
}

fn parse(input: &str) -> Result<Columns> {
    let rows = parse_lines(input, |line| Ok((line.integer::<u64>()?, line.integer::<u64>()?)))?;
    let (mut left, mut right): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    left.sort_unstable();
    right.sort_unstable();
    Ok(Columns { left, right })
}

fn part1(Columns { left, right }: &Columns) -> u128 {
    left.iter().zip(right).map(|(&a, &b)| u128::from(a.abs_diff(b))).sum()
}

fn part2(Columns { left, right }: &Columns) -> u128 {
    let (mut next, mut score) = (0, 0);
    let mut others = &right[..];
    while let (Some(&number), Some(&other)) = (left.get(next), others.first()) {
        if number == other {
            let times = left[next..].iter().take_while(|&&same| same == number).count();
            let count = others.iter().take_while(|&&same| same == number).count();
            score += u128::from(number) * (times * count) as u128;
            (next, others) = (next + times, &others[count..]);
        } else if number < other {
            next += 1;
        } else {
            others = &others[1..];
        }
    }
    score
}
