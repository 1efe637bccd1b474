//! The same search with a bit for each cell, so that a whole ring is four shifts of the one before.
//!
//! Rows of an odd length make the cells' numbers alternate like the squares of a chessboard. A ring
//! lies on one colour, so each colour has its own set of half the size. A step costs the same however
//! few plots it finds, so a garden that is very large or winding is left to the search by cells.

use advent_runner::Params;
use advent_runner::toolkit::Point;
use fearless_simd::prelude::*;

use super::{Garden, ROCK, STEPS1, dense};
use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

const MAX_RINGS: usize = 1_000;
/// The words in the widest vector.
const BLOCK: usize = 8;

pub fn part1(Garden { map, start }: &Garden, params: &Params) -> usize {
    let (map, steps) = (Bordered::new(map, ROCK), params.get(&STEPS1) as usize);
    let sizes = search(&map, *start, steps).unwrap_or_else(|| dense::ring_sizes(&map, *start));
    let mut ends = 0;
    for (distance, size) in sizes.iter().enumerate() {
        ends += if distance <= steps && distance % 2 == steps % 2 { *size } else { 0 };
    }
    // A walker who is walled in cannot waste steps.
    if steps > 0 && sizes.len() == 1 { 0 } else { ends }
}

pub fn ring_sizes(map: &Bordered, from: Point) -> Vec<usize> {
    search(map, from, usize::MAX).unwrap_or_else(|| dense::ring_sizes(map, from))
}

/// The bits at the even places of `word`, side by side.
fn even_bits(word: u64) -> u64 {
    let word = word & 0x5555_5555_5555_5555;
    let word = (word | word >> 1) & 0x3333_3333_3333_3333;
    let word = (word | word >> 2) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
    (word | word >> 16) & 0xffff_ffff
}

/// The sizes of the rings up to the distance `limit`.
fn search(map: &Bordered, from: Point, limit: usize) -> Option<Vec<usize>> {
    let stride = map.stride;
    if stride.is_multiple_of(2) || limit.min(stride + map.cells.len() / stride) > MAX_RINGS {
        return None;
    }
    let plots = Bitset::of(&map.cells, b'.'..=b'S').words;
    let (length, margin) = (plots.len() / 2, stride / 128 + 2);
    let mut unseen = [vec![0; length + BLOCK], vec![0; length + BLOCK]];
    for (colour, unseen) in unseen.iter_mut().enumerate() {
        for (word, [low, high]) in unseen.iter_mut().zip(plots.as_chunks().0) {
            *word = even_bits(low >> colour) | even_bits(high >> colour) << 32;
        }
    }
    // The rings have a margin of zeros at both ends, for the shifts to read.
    let (mut ring, mut sizes) = (vec![0; length + BLOCK + 2 * margin], vec![1]);
    let (mut outer, start) = (ring.clone(), map.index(from));
    ring[margin + start / 128] = 1 << (start / 2 % 64);
    unseen[start % 2][start / 128] ^= 1 << (start / 2 % 64);
    while sizes.len() <= limit {
        let (reach, colour) = (sizes.len() * stride, (start + sizes.len()) % 2);
        let first = start.saturating_sub(reach) / 128;
        let count = (length.min((start + reach) / 128 + 1) - first).next_multiple_of(BLOCK);
        let (into, unseen) = (&mut outer[margin + first..][..count], &mut unseen[colour][first..]);
        let left = 64 * (margin + first) + colour - 1;
        match vectorised!(simd => step(simd, &ring, left, stride / 2, into, unseen)) {
            0 => break,
            _ if sizes.len() > MAX_RINGS => return None,
            size => sizes.push(size),
        }
        std::mem::swap(&mut ring, &mut outer);
    }
    Some(sizes)
}

/// Moves the plots next to `ring` from `unseen` to `outer`. The first of those has its left and right
/// neighbours at the bit `left` of `ring` and the next, and its others `half_row` further out.
#[inline(always)]
fn step<S: Simd>(
    simd: S,
    ring: &[u64],
    left: usize,
    half_row: usize,
    outer: &mut [u64],
    unseen: &mut [u64],
) -> usize {
    let (lanes, sides) = (S::u64s::LEN, [left, left + 1, left - half_row, left + 1 + half_row]);
    let (mut sizes, mut at) = (S::u64s::splat(simd, 0), 0);
    while at < outer.len() {
        let (mut near, mut side) = (S::u64s::splat(simd, 0), 0);
        while side < 4 {
            let (words, shift) =
                (&ring[sides[side] / 64 + at..][..lanes + 1], sides[side] as u32 % 64);
            let (low, high) = (
                S::u64s::from_slice(simd, &words[..lanes]),
                S::u64s::from_slice(simd, &words[1..]),
            );
            near |= low >> shift | (high + high) << (63 - shift);
            side += 1;
        }
        let plots = S::u64s::from_slice(simd, &unseen[at..at + lanes]);
        (plots & near).store_slice(&mut outer[at..at + lanes]);
        (plots & !near).store_slice(&mut unseen[at..at + lanes]);
        sizes += (plots & near).count_ones();
        at += lanes;
    }
    sizes.reduce_sum() as usize
}
