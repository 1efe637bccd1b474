//! Tilting as a sorting network on bits.
//!
//! A tilt sorts each lane, rocks to one end. Pratt's Shellsort takes the gaps that are products of
//! twos and threes, largest first. Once a lane is in order at twice and three times a gap, the pairs
//! that are out of order at that gap share no cell, so all of them can be swapped at once.
//!
//! The cells in reading order are cut into 63 pieces, and each piece has one bit of every word. A set
//! is kept twice in a row, the first time one bit higher. The cells that are a gap away from those of
//! a word are then all in one other word.

use advent_runner::toolkit::Grid;
use advent_runner::{Fast, Result};
use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::{ROUNDS, state_after};
use crate::puzzles::common::bitset::aligned;
use crate::puzzles::common::vector::vectorised;

const PIECES: usize = 63;
const LANES: usize = 8;

/// The cells that are in one lane with the cell a gap after them, and with the one a gap before.
#[repr(align(64))]
struct Pairs([u64; LANES], [u64; LANES]);

/// Each gap in cells, smallest first, with its pairs.
type Network = Vec<(usize, Vec<Pairs>)>;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part1(part1).part2(|dish: &Grid<u8>| Some(load_after(dish, ROUNDS)))
}

/// The rocks and the open cells, in rows that each end with a fixed rock.
fn sets(dish: &Grid<u8>) -> [Vec<u64>; 2] {
    let cells = dish.rows().chain([&[][..]]).collect::<Vec<_>>().join(&b'#');
    [b'O', b'.'].map(|least| {
        let mut words = vec![0; cells.len().div_ceil(PIECES).next_multiple_of(LANES)];
        vectorised!(_ => for (bit, piece) in cells.chunks(words.len()).enumerate() {
            words.iter_mut().zip(piece).for_each(|(word, &it)| *word |= u64::from(it >= least) << bit);
        });
        words
    })
}

fn doubled(set: &[u64]) -> Vec<u64> {
    set.iter().map(|word| word << 1).chain(set.iter().copied()).collect()
}

/// The network for the axis on which neighbours are `step` apart.
fn network(mut firsts: Vec<u64>, step: usize) -> Network {
    let (mut network, mut gap, length) = (Network::new(), step, firsts.len());
    // The gaps whose double and whose triple come next.
    let (mut two, mut three) = (0, 0);
    loop {
        // A gap is at most twice the one before, so two of those cover it.
        let more = gap - network.last().map_or(0, |last| last.0);
        for (word, later) in (0..length).zip(&doubled(&firsts)[more % length..]) {
            firsts[word] &= later.unbounded_shr((more / length + 1) as u32);
        }
        if firsts.iter().all(|&word| word == 0) {
            return network;
        }
        let earlier = &doubled(&firsts)[length - gap % length..];
        let blocks = firsts.as_chunks().0.iter().zip(earlier.as_chunks().0);
        let pairs = blocks.map(|(own, other)| Pairs(*own, other.map(|it| it << (gap / length))));
        network.push((gap, pairs.collect()));
        two += usize::from(2 * network[two].0 == gap);
        three += usize::from(3 * network[three].0 == gap);
        gap = (2 * network[two].0).min(3 * network[three].0);
    }
}

/// Makes each tilt in turn, toward the later cells or toward the earlier ones.
fn tilt(rocks: &mut [u64], tilts: &[(&Network, bool)], space: &mut Vec<u64>) {
    let length = rocks.len();
    space.resize(4 * length + LANES, 0);
    let (mut old, mut new) = aligned(space)[..4 * length].split_at_mut(2 * length);
    old.iter_mut().zip(&*rocks).for_each(|(higher, word)| *higher = word << 1);
    old[length..].copy_from_slice(rocks);
    vectorised!(wide simd => for &(network, is_forward) in tilts {
        for (gap, pairs) in network.iter().rev() {
            let (offset, shift) = (gap % length, (gap / length) as u32);
            let view = |start: usize| &old[start..].as_chunks().0[..pairs.len()];
            let (own, later, earlier) = (view(length), view(offset), view(length - offset));
            let (higher, level) = new.as_chunks_mut().0.split_at_mut(pairs.len());
            for (at, (Pairs(firsts, lasts), level)) in pairs.iter().zip(level).enumerate() {
                let next = (u64x8::load_array_ref(simd, &later[at]) >> (shift + 1), firsts);
                let previous = (u64x8::load_array_ref(simd, &earlier[at]) << shift, lasts);
                let (ahead, behind) = if is_forward { (next, previous) } else { (previous, next) };
                let is_held = ahead.0 | !u64x8::load_array_ref(simd, ahead.1);
                let comes = behind.0 & u64x8::load_array_ref(simd, behind.1);
                let words = u64x8::load_array_ref(simd, &own[at]) & is_held | comes;
                words.store_array(level);
                (words + words).store_array(&mut higher[at]);
            }
            std::mem::swap(&mut old, &mut new);
        }
    });
    rocks.copy_from_slice(&old[length..]);
}

fn load(dish: &Grid<u8>, rocks: &[u64]) -> u64 {
    let mut load = 0;
    for (word, mut bits) in rocks.iter().copied().enumerate() {
        while bits != 0 {
            let cell = bits.trailing_zeros() as usize * rocks.len() + word;
            (load, bits) = (load + dish.height() - cell / (dish.width() + 1), bits & (bits - 1));
        }
    }
    load as u64
}

fn part1(dish: &Grid<u8>) -> Option<u64> {
    let [mut rocks, open] = sets(dish);
    tilt(&mut rocks, &[(&network(open, dish.width() + 1), false)], &mut Vec::new());
    Some(load(dish, &rocks))
}

pub fn load_after(dish: &Grid<u8>, rounds: usize) -> Result<u64> {
    let [mut rocks, open] = sets(dish);
    let [columns, rows] = &[dish.width() + 1, 1].map(|step| network(open.clone(), step));
    let mut space = Vec::new();
    let spin = || {
        tilt(
            &mut rocks,
            &[(columns, false), (rows, false), (columns, true), (rows, true)],
            &mut space,
        );
        rocks.clone()
    };
    Ok(load(dish, &state_after(dish, rounds, spin)?))
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn lanes_may_span_many_pieces() {
        let mut rng = Rng::new(14);
        for (width, height) in [(1, 1), (1, 251), (503, 1), (3, 140), (140, 3), (7, 63)] {
            let dish = Grid::from_fn(width, height, |_| match rng.chance(1) {
                true => b'#',
                false => rng.pick(b"O."),
            });
            assert_eq!(part1(&dish), Some(super::super::part1(&dish)));
            assert_eq!(load_after(&dish, ROUNDS).ok(), super::super::part2(&dish).ok());
        }
    }
}
