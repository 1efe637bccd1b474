//! Red-nosed reports: lists that rise or fall gently, perhaps but for one number.
//!
//! Only deleting one of the two numbers of the first bad step can make a list safe, so each
//! direction takes at most three passes.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2024, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<Vec<u64>>> {
    parse_lines(input, |line| {
        let mut levels = Vec::with_capacity(8);
        while !line.at_line_end() {
            levels.push(line.integer()?);
        }
        Ok(levels)
    })
}

fn part1(reports: &[Vec<u64>]) -> usize {
    reports.iter().filter(|levels| is_safe(levels, true) || is_safe(levels, false)).count()
}

fn part2(reports: &[Vec<u64>]) -> usize {
    reports.iter().filter(|it| is_nearly_safe(it, true) || is_nearly_safe(it, false)).count()
}

fn is_gentle(from: u64, to: u64, rising: bool) -> bool {
    let (low, high) = if rising { (from, to) } else { (to, from) };
    low < high && high - low <= 3
}

/// The index at which the first bad step ends.
fn first_fault(levels: &[u64], rising: bool) -> Option<usize> {
    (1..levels.len()).find(|&to| !is_gentle(levels[to - 1], levels[to], rising))
}

fn is_safe(levels: &[u64], rising: bool) -> bool {
    first_fault(levels, rising).is_none()
}

fn is_nearly_safe(levels: &[u64], rising: bool) -> bool {
    let is_safe_without = |gone: usize| {
        let is_end = gone == 0 || gone + 1 == levels.len();
        (is_end || is_gentle(levels[gone - 1], levels[gone + 1], rising))
            && is_safe(&levels[gone + 1..], rising)
    };
    first_fault(levels, rising).is_none_or(|to| is_safe_without(to - 1) || is_safe_without(to))
}
