//! A maze of twisty trampolines: the jumps until control leaves a list whose offsets change.
//!
//! Every offset drifts to a jump forward, so the run always ends.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

const MAX_JUMPS: usize = 800_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2017, 5, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<i64>> {
    some_lines(input, "an offset", |line| line.integer())
}

fn part1(offsets: &[i64]) -> Result<usize> {
    Ok(escape(offsets, i64::MAX)?.0)
}

fn part2(offsets: &[i64]) -> Result<usize> {
    Ok(escape(offsets, 3)?.0)
}

/// The number of jumps and where the last one lands. An offset of `ceiling` or more falls.
fn escape(offsets: &[i64], ceiling: i64) -> Result<(usize, i64)> {
    let offsets = &mut offsets.to_vec()[..];
    let (mut at, mut jumps) = (0_i64, 0);
    while (at as u64) < offsets.len() as u64 {
        if jumps == MAX_JUMPS {
            return Err(Error::new(format!("the run passes the limit of {MAX_JUMPS} jumps")));
        }
        let offset = offsets[at as usize];
        offsets[at as usize] = if offset >= ceiling { offset - 1 } else { offset + 1 };
        (at, jumps) = (at.wrapping_add(offset), jumps + 1);
    }
    Ok((jumps, at))
}
