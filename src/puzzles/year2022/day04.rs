//! Camp cleanup: pairs of ranges that contain or overlap each other.
//!
//! The overlap of two ranges runs from the later start to the earlier end. One holds the other if
//! the overlap is that other range.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::ranges::{Ids, range};

pub fn solution() -> impl Solution {
    Solver::new(2022, 4, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<[Ids; 2]>> {
    parse_lines(input, |line| {
        let first = range(line)?;
        line.expect(",")?;
        Ok([first, range(line)?])
    })
}

fn overlap([a, b]: &[Ids; 2]) -> Ids {
    (a.0.max(b.0), a.1.min(b.1))
}

fn part1(pairs: &[[Ids; 2]]) -> usize {
    pairs.iter().filter(|pair| pair.contains(&overlap(pair))).count()
}

fn part2(pairs: &[[Ids; 2]]) -> usize {
    pairs.iter().map(overlap).filter(|(start, end)| start <= end).count()
}
