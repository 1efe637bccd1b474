//! Ceres search: `XMAS` in eight directions, and `MAS` twice in a cross.
//!
//! With the rows in one array, a line or a cross is a list of offsets from its first cell. The
//! border keeps a shape from running on into the next row.

mod cases;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, parse_map};

pub fn solution() -> impl Solution {
    Solver::new(2024, 4, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "a letter", &[*b"AZ", *b"az", *b".."], OUTSIDE)
}

fn part1(board: &Bordered) -> usize {
    let down = board.stride;
    let lines = [1, down - 1, down, down + 1].map(|step| [0, step, 2 * step, 3 * step]);
    lines.iter().map(|line| count(board, line, "XMAS") + count(board, line, "SAMX")).sum()
}

fn part2(board: &Bordered) -> usize {
    let down = board.stride;
    let cross = [0, 2, down + 1, 2 * down, 2 * down + 2];
    ["MMASS", "MSAMS", "SMASM", "SSAMM"].iter().map(|word| count(board, &cross, word)).sum()
}

/// The places at which `shape`, whose offsets rise, spells `word`. Each letter rules out some.
fn count(board: &Bordered, shape: &[usize], word: &str) -> usize {
    let Some(places) = board.cells.len().checked_sub(shape[shape.len() - 1]) else { return 0 };
    let mut fits = vec![true; places];
    for (&offset, letter) in shape.iter().zip(word.bytes()) {
        for (fit, &cell) in fits.iter_mut().zip(&board.cells[offset..]) {
            *fit &= cell == letter;
        }
    }
    fits.into_iter().filter(|&fit| fit).count()
}
