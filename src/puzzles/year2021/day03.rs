//! Binary diagnostic: the commoner and the rarer bit of each column.
//!
//! Once the numbers are sorted, the survivors of a filter are always a slice, in which those with a 0
//! in the next column come first.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 3, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const MAX_WIDTH: usize = 64;

struct Report {
    width: usize,
    numbers: Vec<u64>,
}

fn parse(input: &str) -> Result<Report> {
    let mut width = 0;
    let numbers = some_lines(input, "a binary number", |line| {
        let bits = line.run("`0` or `1`", |byte| matches!(byte, b'0' | b'1'))?;
        if !line.at_line_end() {
            return Err(line.expected("`0` or `1`"));
        }
        if width == 0 {
            width = bits.len();
        }
        if bits.len() > MAX_WIDTH {
            return Err(Error::at(bits, format!("a number may have at most {MAX_WIDTH} bits")));
        } else if bits.len() != width {
            return Err(Error::at(bits, format!("expected {width} bits as in the first line")));
        }
        Ok(bits.bytes().fold(0, |number, bit| 2 * number + u64::from(bit - b'0')))
    })?;
    Ok(Report { width, numbers })
}

fn part1(Report { width, numbers }: &Report) -> Result<u128> {
    let (mut gamma, mut epsilon) = (0, 0);
    for (bit, column) in (0..*width).rev().zip(1..) {
        let ones = numbers.iter().filter(|&number| number >> bit & 1 == 1).count();
        if 2 * ones == numbers.len() {
            return Err(Error::new(format!("column {column} has as many ones as zeros")));
        }
        *if 2 * ones > numbers.len() { &mut gamma } else { &mut epsilon } |= 1 << bit;
    }
    Ok(gamma * epsilon)
}

fn part2(report: &Report) -> u128 {
    let mut sorted = report.numbers.clone();
    sorted.sort_unstable();
    let rating = |keeps_commoner: bool| {
        let mut survivors = &sorted[..];
        for bit in (0..report.width).rev() {
            let (zeros, ones) = split(survivors, bit);
            // Where all survivors agree, there is no other bit to keep.
            if !zeros.is_empty() && !ones.is_empty() {
                let keeps_ones = (ones.len() >= zeros.len()) == keeps_commoner;
                survivors = if keeps_ones { ones } else { zeros };
            }
        }
        u128::from(survivors[0])
    };
    rating(true) * rating(false)
}

/// Those without `bit` and those with it, among sorted numbers that agree in all higher bits.
fn split(numbers: &[u64], bit: usize) -> (&[u64], &[u64]) {
    numbers.split_at(numbers.partition_point(|number| number >> bit & 1 == 0))
}
