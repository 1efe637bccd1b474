//! Chronal charge: the square with the greatest sum, in a grid that a serial number fills.
//!
//! A table of the sums above and left of each corner gives a square's sum from four entries. Four
//! squares of half its side cover a square, which rules out most of the large sides unseen.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use super::ties::agreed;
use crate::puzzles::common::parse::only_line;

const SIZE: Param<usize> = Param::new("size", 300);
const MAX_SIZE: usize = 3000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 11, parse)
        .param(SIZE)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

fn parse(input: &str) -> Result<u64> {
    only_line(input, |line| line.integer())
}

fn part1(&serial: &u64, params: &Params) -> Result<String> {
    let mut best = Best { sum: i32::MIN, squares: Vec::new() };
    best.look(&corner_sums(serial, params.get(&SIZE))?, 3);
    let [x, y, _] = agreed(&best.squares, "best square")?;
    Ok(format!("{x},{y}"))
}

fn part2(&serial: &u64, params: &Params) -> Result<String> {
    let sums = corner_sums(serial, params.get(&SIZE))?;
    let mut best = Best { sum: i32::MIN, squares: Vec::new() };
    // No square of each side has a greater sum than this.
    let mut bounds = vec![0, best.look(&sums, 1)];
    for side in 2..sums.len() {
        let bound = bound(&bounds, side);
        bounds.push(if bound < best.sum { bound } else { best.look(&sums, side) });
    }
    let [x, y, side] = agreed(&best.squares, "best square")?;
    Ok(format!("{x},{y},{side}"))
}

/// The most that a square can hold, from the `bounds` of the shorter sides.
fn bound(bounds: &[i32], side: usize) -> i32 {
    // With an odd side, two of the four overlap in a cell, which is at least -5.
    2 * bounds[side / 2] + 2 * bounds[side.div_ceil(2)] + 5
}

/// By row and column from 0, the sum of the cells up to there.
fn corner_sums(serial: u64, size: usize) -> Result<Vec<Vec<i32>>> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Error::new(format!("`size` must be from 1 to {MAX_SIZE}")));
    }
    let mut sums = vec![vec![0; size + 1]];
    for y in 1..=size {
        let (mut row, mut in_row) = (sums[y - 1].clone(), 0);
        for (sum, rack) in row[1..].iter_mut().zip(11..) {
            in_row += ((rack * y as u64 + serial % 1000) * rack / 100 % 10) as i32 - 5;
            *sum += in_row;
        }
        sums.push(row);
    }
    Ok(sums)
}

/// The greatest sum so far, and the x, y and side of up to two squares that have it.
struct Best {
    sum: i32,
    squares: Vec<[usize; 3]>,
}

impl Best {
    /// Looks at all the squares of one side, and gives their greatest sum.
    fn look(&mut self, sums: &[Vec<i32>], side: usize) -> i32 {
        let mut greatest = i32::MIN;
        for y in side..sums.len() {
            let count = sums.len() - side;
            let (top_left, top_right) =
                (&sums[y - side][..count], &sums[y - side][side..][..count]);
            let (left, right) = (&sums[y][..count], &sums[y][side..][..count]);
            // No sum nears 32 bits, and without checks for overflow this vectorises.
            let sum = |x: usize| {
                right[x].wrapping_sub(left[x]).wrapping_sub(top_right[x]).wrapping_add(top_left[x])
            };
            let in_row = (0..count).map(sum).fold(i32::MIN, i32::max);
            greatest = greatest.max(in_row);
            if in_row > self.sum {
                *self = Self { sum: in_row, squares: Vec::new() };
            }
            if in_row == self.sum && self.squares.len() < 2 {
                let found = (0..count).filter(|&x| sum(x) == in_row).take(2);
                self.squares.extend(found.map(|x| [x + 1, y - side + 1, side]));
            }
        }
        greatest
    }
}
