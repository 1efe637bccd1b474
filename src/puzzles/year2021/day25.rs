//! Sea cucumber: two herds that move until they jam.
//!
//! Each herd is a set of bits, so a whole word of them moves at once. The words are kept in strips that
//! run down the floor, and a step does the same to every word of a strip, which vectorises.

mod generate;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::repeats::Repeats;
use crate::puzzles::common::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2021, 25, parse)
        .part1(part1)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

const WORD: usize = u64::BITS as usize;
/// The most words times steps to wait for a jam.
const MAX_WORK: usize = 50_000_000;

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "`>`, `v` or `.`", |byte| matches!(byte, b'>' | b'v' | b'.').then_some(byte))
}

/// How a herd is kept. A strip has a word for each row, between copies of the last and of the first.
#[derive(Clone, Copy)]
struct Layout {
    width: usize,
    strip: usize,
}

#[inline(always)]
fn move_east(east: &[u64], south: &[u64], next: &mut [u64], Layout { width, strip }: Layout) {
    let strips = width.div_ceil(WORD);
    let top_bit = |index: usize| if index + 1 == strips { (width - 1) % WORD } else { WORD - 1 };
    for here in 0..strips {
        let left = if here == 0 { strips - 1 } else { here - 1 };
        let right = if here + 1 == strips { 0 } else { here + 1 };
        let (top, left_top) = (top_bit(here), top_bit(left));
        let (east_left, next) =
            (&east[left * strip..][..strip], &mut next[here * strip..][..strip]);
        let (east_right, south_right) =
            (&east[right * strip..][..strip], &south[right * strip..][..strip]);
        let (east, south) = (&east[here * strip..][..strip], &south[here * strip..][..strip]);
        let (cells, mut row) = (u64::MAX >> (WORD - 1 - top), 0);
        while row < strip {
            let taken = east[row] | south[row];
            let blocked = taken >> 1 | (east_right[row] | south_right[row]) << top;
            let arriving = east[row] << 1 | east_left[row] >> left_top;
            next[row] = east[row] & blocked | arriving & !taken & cells;
            row += 1;
        }
    }
}

#[inline(always)]
fn move_south(east: &[u64], south: &[u64], next: &mut [u64], strip: usize) {
    let (inner, mut row) = (next.len() - 2, 0);
    let (above, level, below) = (&south[..inner], &south[1..][..inner], &south[2..][..inner]);
    let (east, east_below, rows) =
        (&east[1..][..inner], &east[2..][..inner], &mut next[1..][..inner]);
    while row < inner {
        rows[row] =
            level[row] & (east_below[row] | below[row]) | above[row] & !(east[row] | level[row]);
        row += 1;
    }
    for words in next.chunks_mut(strip) {
        (words[0], words[strip - 1]) = (words[strip - 2], words[1]);
    }
}

fn herds(map: &Grid<u8>) -> Vec<u64> {
    let (width, height, mut herds) = (map.width(), map.height(), Vec::new());
    for herd in [b'>', b'v'] {
        for left in (0..width).step_by(WORD) {
            for y in height - 1..=2 * height {
                let row = &map.cells()[y % height * width..][left..width.min(left + WORD)];
                herds.push(row.iter().rfold(0, |word, &cell| word << 1 | (cell == herd) as u64));
            }
        }
    }
    herds
}

fn part1(map: &Grid<u8>) -> Result<usize> {
    let layout = Layout { width: map.width(), strip: map.height() + 2 };
    let max_steps = (MAX_WORK / (map.width().div_ceil(WORD) * map.height())).max(1);
    let (mut herds, mut repeats) = (herds(map), Repeats::default());
    let (mut next, size) = (herds.clone(), herds.len() / 2);
    for step in 1..=max_steps {
        let ((east, south), (next_east, next_south)) =
            (herds.split_at(size), next.split_at_mut(size));
        vectorised!(_ => {
            move_east(east, south, next_east, layout);
            move_south(next_east, south, next_south, layout.strip);
        });
        if next == herds {
            return Ok(step);
        }
        std::mem::swap(&mut herds, &mut next);
        if repeats.has_seen(step, &herds) {
            return Err(Error::new("the sea cucumbers go round in a cycle and never stop"));
        }
    }
    Err(Error::new(format!("the sea cucumbers do not stop in the limit of {max_steps} steps")))
}
