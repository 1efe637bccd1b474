//! Lobby: the largest number that some digits of a line make, kept in order.
//!
//! Each digit in turn is the first of the largest among those that leave enough behind them.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2025, 3, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

fn parse(input: &str) -> Result<Vec<&str>> {
    const DIGIT: &str = "a digit from 1 to 9";
    parse_lines(input, |line| {
        let bank = line.run(DIGIT, |byte| matches!(byte, b'1'..=b'9'))?;
        if line.at_line_end() { Ok(bank) } else { Err(line.expected(DIGIT)) }
    })
}

fn part1(banks: &[&str]) -> Result<u128> {
    banks.iter().map(|bank| largest(bank, 2).map(u128::from)).sum()
}

fn part2(banks: &[&str]) -> Result<u128> {
    banks.iter().map(|bank| largest(bank, 12).map(u128::from)).sum()
}

fn largest(bank: &str, count: usize) -> Result<u64> {
    let digits = bank.as_bytes();
    if digits.len() < count {
        return Err(Error::at(bank, format!("this line has fewer than {count} digits")));
    }
    let (mut number, mut start) = (0, 0);
    for last in digits.len() - count..digits.len() {
        let best = digits[start..=last].iter().copied().fold(0, u8::max);
        start += digits[start..].iter().take_while(|&&digit| digit < best).count() + 1;
        number = number * 10 + u64::from(best - b'0');
    }
    Ok(number)
}
