//! Red-nosed reports: lists that rise or fall gently, perhaps but for one number.
//!
//! Only deleting one of the two numbers of the first bad step can make a list safe, so each
//! direction takes at most three passes.

mod generate;
mod promises;

use std::ops::Range;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2024, 2, parse)
        .part1(|reports: &Reports| count(reports, is_safe))
        .part2(|reports: &Reports| count(reports, is_nearly_safe))
        .scaled_generator(generate::input)
        .promises(promises::check)
}

struct Reports {
    /// Those of all the reports, one after another.
    levels: Vec<u64>,
    spans: Vec<Range<usize>>,
}

impl Reports {
    fn iter(&self) -> impl Iterator<Item = &[u64]> {
        self.spans.iter().map(|span| &self.levels[span.clone()])
    }
}

fn parse(input: &str) -> Result<Reports> {
    let mut levels = Vec::with_capacity(input.len() / 2);
    let spans = parse_lines(input, |line| {
        let start = levels.len();
        while !line.at_line_end() {
            levels.push(line.integer()?);
        }
        Ok(start..levels.len())
    })?;
    Ok(Reports { levels, spans })
}

fn count(reports: &Reports, passes: fn(&[u64], bool) -> bool) -> usize {
    reports.iter().filter(|levels| passes(levels, true) || passes(levels, false)).count()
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
