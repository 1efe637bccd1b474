//! Each herd is a set of bits, so a whole word of them moves at once.
//!
//! The words are kept in strips that run down the floor, and a step does the same to every word of a
//! strip, which vectorises. A strip has a word for each row, between copies of the last and the first.

use advent_runner::toolkit::Grid;
use advent_runner::{Fast, Result};

use super::steps_to_jam;
use crate::puzzles::common::vector::vectorised;

const WORD: usize = u64::BITS as usize;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part1(|map: &Grid<u8>| Some(part1(map)))
}

pub fn part1(map: &Grid<u8>) -> Result<usize> {
    steps_to_jam(map, herds(map), |herds, next| {
        let (east, south) = herds.split_at(herds.len() / 2);
        let (next_east, next_south) = next.split_at_mut(east.len());
        vectorised!(_ => {
            move_east(east, south, next_east, map.width(), map.height() + 2);
            move_south(next_east, south, next_south, map.height() + 2);
        });
    })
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

#[inline(always)]
fn move_east(east: &[u64], south: &[u64], next: &mut [u64], width: usize, strip: usize) {
    let strips = width.div_ceil(WORD);
    let top_bit = |index: usize| if index + 1 == strips { (width - 1) % WORD } else { WORD - 1 };
    let words = |index: usize| (&east[index * strip..][..strip], &south[index * strip..][..strip]);
    for here in 0..strips {
        let left = if here == 0 { strips - 1 } else { here - 1 };
        let (east_right, south_right) = words(if here + 1 == strips { 0 } else { here + 1 });
        let ((east, south), (east_left, _)) = (words(here), words(left));
        let (top, left_top) = (top_bit(here), top_bit(left));
        let (cells, next) = (u64::MAX >> (WORD - 1 - top), &mut next[here * strip..][..strip]);
        for row in 0..strip {
            let taken = east[row] | south[row];
            let blocked = taken >> 1 | (east_right[row] | south_right[row]) << top;
            let arriving = east[row] << 1 | east_left[row] >> left_top;
            next[row] = east[row] & blocked | arriving & !taken & cells;
        }
    }
}

#[inline(always)]
fn move_south(east: &[u64], south: &[u64], next: &mut [u64], strip: usize) {
    let rows = next[1..].iter_mut().zip(south.array_windows()).zip(east.array_windows());
    for ((next, [above, level, below]), [_, east, east_below]) in rows {
        *next = level & (east_below | below) | above & !(east | level);
    }
    for words in next.chunks_mut(strip) {
        (words[0], words[strip - 1]) = (words[strip - 2], words[1]);
    }
}
