//! Hot springs: the ways to fill a pattern so that its runs have given lengths.
//!
//! Packed to the left, the runs leave some slack, and each can only be moved right by up to that
//! much. One row of counts, indexed by the slack used so far, is updated in place for each run.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const MAX_PLACINGS: usize = 500_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 12, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

struct Row<'a> {
    pattern: &'a str,
    runs: Vec<u32>,
}

fn parse(input: &str) -> Result<Vec<Row<'_>>> {
    parse_lines(input, |line| {
        let pattern = line.run("`#`, `.` or `?`", |byte| matches!(byte, b'#' | b'.' | b'?'))?;
        let mut runs = Vec::with_capacity(6);
        while runs.is_empty() || line.eat(",") {
            let source = line.rest();
            match line.integer()? {
                0 => return Err(Error::at(source, "a run cannot have length 0")),
                length => runs.push(length),
            }
        }
        Ok(Row { pattern, runs })
    })
}

fn part1(rows: &[Row]) -> Result<u128> {
    total(rows, 1)
}

fn part2(rows: &[Row]) -> Result<u128> {
    total(rows, 5)
}

fn total(rows: &[Row], copies: usize) -> Result<u128> {
    let mut budget = Budget::new(MAX_PLACINGS, "places tried for runs");
    let mut total = 0_u128;
    for row in rows {
        total = total.saturating_add(arrangements(row, copies, &mut budget)?);
    }
    // The counts are only ever added, so an overflow that matters saturates the total.
    if total == u128::MAX {
        return Err(Error::new("the number of arrangements does not fit in 128 bits"));
    }
    Ok(total)
}

fn arrangements(row: &Row, copies: usize, budget: &mut Budget) -> Result<u128> {
    // The last `?` is never part of a run. It lets every run be followed by a gap.
    let pattern = [row.pattern.as_bytes(), b"?"].concat().repeat(copies);
    let packed: u64 = row.runs.iter().map(|&run| u64::from(run) + 1).sum();
    let Some(slack) = (row.pattern.len() as u64 + 1).checked_sub(packed) else { return Ok(0) };
    let slack = slack as usize * copies;
    budget.spend((slack + 1).saturating_mul(row.runs.len() * copies))?;

    // For each cell, the longest run that can end just before it.
    let mut room = vec![0; pattern.len()];
    for at in 1..pattern.len() {
        room[at] = if pattern[at - 1] == b'.' { 0 } else { room[at - 1] + 1 };
    }
    let mut ways = vec![0_u128; slack + 1];
    ways[..=pattern.iter().take(slack).take_while(|&&cell| cell != b'#').count()].fill(1);
    let mut start = 0;
    for run in row.runs.repeat(copies) {
        let (mut sum, run) = (0_u128, run as usize);
        for (count, gap) in ways.iter_mut().zip(start + run..) {
            if pattern[gap] == b'#' {
                sum = 0;
            } else if room[gap] >= run {
                sum = sum.saturating_add(*count);
            }
            *count = sum;
        }
        start += run + 1;
    }
    Ok(ways[slack])
}
