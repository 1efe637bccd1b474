//! The same searches with a bit for each cell, so that a whole ring is four shifts of the one before.

use advent_runner::toolkit::Point;
use advent_runner::{Fast, Params};

use super::{Garden, count_endless, count_within, general};
use crate::puzzles::common::bitset::{self, shifted};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

/// A step costs as much however few plots it finds, so a larger map is searched cell by cell.
const MAX_CELLS: usize = 100_000;

pub fn solver() -> Fast<Garden> {
    Fast::parsed()
        .part1(|garden: &Garden, params: &Params| Some(count_within(garden, params, ring_sizes)))
        .part2(|garden: &Garden, params: &Params| Some(count_endless(garden, params, ring_sizes)))
        .on_request()
}

fn ring_sizes(map: &Bordered, from: Point, limit: u64) -> Vec<usize> {
    if map.cells.len() > MAX_CELLS {
        return general::ring_sizes(map, from, limit);
    }
    // A step moves at most `reach` words, and the sets have margins for the shifts to read.
    let (stride, reach) = (map.stride, map.stride / 64 + 1);
    let (margin, plots) = (vec![0; 2 * reach + 1], bitset::of(&map.cells, b'.'..=b'S'));
    let mut unseen = [&margin[..], &plots, &margin].concat();
    let (mut ring, mut outer) = (vec![0; unseen.len()], vec![0; unseen.len()]);
    let (start, mut sizes) = (64 * margin.len() + map.index(from), vec![1]);
    let (mut first, mut last) = (start / 64, start / 64);
    ring[first] = 1 << (start % 64);
    unseen[first] ^= ring[first];
    vectorised!(_ => while sizes.len() as u64 <= limit {
        let (words, bit, mut size) = (first - reach..last + reach + 1, 64 * (first - reach), 0);
        let level = shifted(&ring, bit - 1).zip(shifted(&ring, bit + 1));
        let upright = shifted(&ring, bit - stride).zip(shifted(&ring, bit + stride));
        let sets = outer[words.clone()].iter_mut().zip(&mut unseen[words.clone()]);
        for ((new, unseen), ((a, b), (c, d))) in sets.zip(level.zip(upright)) {
            *new = *unseen & (a | b | c | d);
            *unseen ^= *new;
            size += new.count_ones() as usize;
        }
        let mut filled = words.filter(|&word| outer[word] != 0);
        let Some(word) = filled.next() else { break };
        (first, last) = (word, filled.next_back().unwrap_or(word));
        sizes.push(size);
        std::mem::swap(&mut ring, &mut outer);
    });
    sizes
}
