//! Ceres search: `XMAS` in eight directions, and `MAS` twice in a cross.
//!
//! Each direction is one sweep of the board against shifted copies of itself, with no branch, which
//! the compiler vectorises. The border keeps a word from running on into the next row.

mod generate;
mod promises;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, parse_map};
use crate::puzzles::common::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2024, 4, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "a letter", &[*b"AZ", *b"az", *b".."], OUTSIDE)
}

fn part1(board: &Bordered) -> u32 {
    let (cells, stride) = (&board.cells[..], board.stride);
    let words = |step: usize| vectorised!(_ => words(cells, step));
    words(1) + words(stride - 1) + words(stride) + words(stride + 1)
}

/// The words, forward or backward, whose letters are `step` apart.
#[inline(always)]
fn words(cells: &[u8], step: usize) -> u32 {
    let Some(d) = cells.get(3 * step..) else { return 0 };
    let (a, b, c) = (&cells[..d.len()], &cells[step..][..d.len()], &cells[2 * step..][..d.len()]);
    let (mut count, mut at) = (0, 0);
    while at < d.len() {
        let forward = (a[at] == b'X') & (b[at] == b'M') & (c[at] == b'A') & (d[at] == b'S');
        let backward = (d[at] == b'X') & (c[at] == b'M') & (b[at] == b'A') & (a[at] == b'S');
        count += (forward | backward) as u32;
        at += 1;
    }
    count
}

fn part2(board: &Bordered) -> u32 {
    vectorised!(_ => crosses(&board.cells, board.stride))
}

#[inline(always)]
fn crosses(cells: &[u8], stride: usize) -> u32 {
    let length = cells.len() - 2 * stride - 2;
    let shifted = |by: usize| &cells[by..][..length];
    let (top_left, top_right, middle) = (shifted(0), shifted(2), shifted(stride + 1));
    let (bottom_left, bottom_right) = (shifted(2 * stride), shifted(2 * stride + 2));
    let spells = |a: u8, b: u8| (a == b'M') & (b == b'S') | (a == b'S') & (b == b'M');
    let (mut count, mut at) = (0, 0);
    while at < length {
        let falling = spells(top_left[at], bottom_right[at]);
        count += ((middle[at] == b'A') & falling & spells(top_right[at], bottom_left[at])) as u32;
        at += 1;
    }
    count
}
