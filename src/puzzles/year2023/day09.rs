//! Mirage maintenance: extending sequences by their differences.
//!
//! Each row of differences overwrites the one before. Going backward is going forward on the
//! reversed line.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2023, 9, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<Vec<i64>>> {
    parse_lines(input, |line| {
        let mut values = Vec::with_capacity(21);
        while !line.at_line_end() {
            let rest = line.rest();
            values.push(line.integer()?);
            let after = line.rest();
            if after.starts_with('-') && rest.as_bytes()[rest.len() - after.len() - 1] > b' ' {
                return Err(line.expected("a space"));
            }
        }
        Ok(values)
    })
}

fn part1(histories: &[Vec<i64>]) -> Result<i128> {
    total(histories, false)
}

fn part2(histories: &[Vec<i64>]) -> Result<i128> {
    total(histories, true)
}

/// `None` stands for an overflow.
fn next_value(mut row: &mut [i128]) -> Option<i128> {
    let mut next = 0_i128;
    while row.iter().any(|&value| value != 0) {
        let last = row.len() - 1;
        next = next.checked_add(row[last])?;
        for index in 0..last {
            row[index] = row[index + 1].checked_sub(row[index])?;
        }
        row = &mut row[..last];
    }
    Some(next)
}

fn total(histories: &[Vec<i64>], is_backward: bool) -> Result<i128> {
    let mut row = Vec::new();
    let total = histories.iter().try_fold(0_i128, |total, history| {
        row.clear();
        row.extend(history.iter().map(|&value| i128::from(value)));
        if is_backward {
            row.reverse();
        }
        total.checked_add(next_value(&mut row)?)
    });
    total.ok_or_else(|| Error::new("the differences do not fit in 128 bits"))
}
