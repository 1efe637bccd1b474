//! Cosmic expansion: the distances between all pairs of galaxies.
//!
//! The axes are independent. On each, a line is crossed by every pair with one galaxy before it and
//! one on or after it, so counts of galaxies by row and by column are enough.

mod cases;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Param, Params, Result, Solution, Solver};

const FACTOR: Param<u64> = Param::new("factor", 1_000_000);

pub fn solution() -> impl Solution {
    Solver::new(2023, 11, parse).param(FACTOR).part1(part1).part2(part2).cases(cases::ALL)
}

/// The galaxies in each line.
struct Counts {
    rows: Vec<u64>,
    columns: Vec<u64>,
}

fn parse(input: &str) -> Result<Counts> {
    let cell = |byte| matches!(byte, b'#' | b'.').then(|| u64::from(byte == b'#'));
    let image = Grid::parse(input, "`#` or `.`", cell)?;
    let rows = image.rows().map(|row| row.iter().sum()).collect();
    Ok(Counts { rows, columns: image.columns().map(Iterator::sum).collect() })
}

fn part1(counts: &Counts) -> Result<u128> {
    distances(counts, 2)
}

fn part2(counts: &Counts, params: &Params) -> Result<u128> {
    distances(counts, params.get(&FACTOR))
}

fn distances(Counts { rows, columns }: &Counts, factor: u64) -> Result<u128> {
    let galaxies: u64 = rows.iter().sum();
    let (mut plain, mut expanded) = (0, 0);
    for axis in [rows, columns] {
        let mut before = 0;
        for &count in axis {
            let pairs = u128::from(before) * u128::from(galaxies - before);
            *(if count == 0 { &mut expanded } else { &mut plain }) += pairs;
            before += count;
        }
    }
    let total = expanded.checked_mul(factor.into()).and_then(|wide| wide.checked_add(plain));
    total.ok_or_else(|| Error::new("the sum of the distances does not fit in 128 bits"))
}
