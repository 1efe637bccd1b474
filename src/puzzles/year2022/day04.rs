//! Camp cleanup: pairs of ranges that contain or overlap each other.
//!
//! The overlap of two ranges runs from the later start to the earlier end. One holds the other if
//! the overlap is that other range.

mod generate;
mod narrow;
mod promises;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 4, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(narrow::shortcut())
}

/// The first and the last section.
type Range = (u64, u64);

fn parse(input: &str) -> Result<Vec<[Range; 2]>> {
    parse_lines(input, |line| {
        let first = range(line)?;
        line.expect(",")?;
        Ok([first, range(line)?])
    })
}

#[inline(always)]
fn range(line: &mut Scanner) -> Result<Range> {
    let source = line.rest();
    let (start, end) = (line.integer()?, line.integer_after("-")?);
    if start <= end {
        Ok((start, end))
    } else {
        Err(Error::at(source, "this range ends before it starts"))
    }
}

fn overlap([a, b]: &[Range; 2]) -> Range {
    (a.0.max(b.0), a.1.min(b.1))
}

fn part1(pairs: &[[Range; 2]]) -> usize {
    pairs.iter().filter(|pair| pair.contains(&overlap(pair))).count()
}

fn part2(pairs: &[[Range; 2]]) -> usize {
    pairs.iter().map(overlap).filter(|(start, end)| start <= end).count()
}
