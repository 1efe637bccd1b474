//! Tilting as a sorting network on bits.
//!
//! A tilt sorts each lane, rocks to one end. Pratt's Shellsort takes the gaps that are products of
//! twos and threes, largest first. Once a lane is in order at twice and three times a gap, the pairs
//! that are out of order at that gap share no cell, so all of them can be swapped at once. With a
//! bit for each cell, that is two shifts of the whole dish for each gap.

use advent_runner::toolkit::Grid;
use advent_runner::{Fast, Result};

use super::{ROUNDS, state_after};
use crate::puzzles::common::bitset::{self, shifted};
use crate::puzzles::common::vector::vectorised;

/// Sets of cells come in whole blocks of this many words, so that vector loops have no remainder.
const BLOCK: usize = 32;

/// For each gap in bits, smallest first, the cells in the same lane as the one that far after them.
type Network = Vec<(usize, Vec<u64>)>;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part1(part1).part2(|dish: &Grid<u8>| Some(load_after(dish, ROUNDS)))
}

/// The rocks and the open cells, in rows that each end with a fixed rock. The second half of each
/// set is empty, for shifts to read.
fn sets(dish: &Grid<u8>) -> [Vec<u64>; 2] {
    let cells = dish.rows().chain([&[][..]]).collect::<Vec<_>>().join(&b'#');
    [b'O', b'.'].map(|least| {
        let mut words = bitset::of(&cells, least..=b'O');
        words.resize(2 * words.len().next_multiple_of(BLOCK), 0);
        words
    })
}

/// The network for the axis on which neighbours are `step` apart.
fn network(open: &[u64], step: usize) -> Network {
    let (mut network, mut gap) = (Network::new(), step);
    // The gaps whose double and whose triple come next.
    let (mut two, mut three) = (0, 0);
    loop {
        // A gap is at most twice the one before, so two of those cover it.
        let (before, set) = network.last().map_or((0, open), |(gap, set)| (*gap, set));
        let mut firsts: Vec<u64> =
            shifted(set, gap - before).zip(set).map(|(a, b)| a & b).collect();
        firsts.resize(open.len(), 0);
        if firsts.iter().all(|&word| word == 0) {
            return network;
        }
        network.push((gap, firsts));
        two += usize::from(2 * network[two].0 == gap);
        three += usize::from(3 * network[three].0 == gap);
        gap = (2 * network[two].0).min(3 * network[three].0);
    }
}

/// Rolls the rocks toward the later cells or toward the earlier ones. The first half of `swaps`
/// stays empty, for shifts the other way to read.
#[inline(always)]
fn tilt(rocks: &mut [u64], swaps: &mut [u64], network: &Network, is_forward: bool) {
    let half = rocks.len() / 2;
    for (gap, firsts) in network.iter().rev() {
        let pairs = rocks.iter().zip(shifted(rocks, *gap));
        for ((swap, first), (near, far)) in swaps[half..][..half].iter_mut().zip(firsts).zip(pairs)
        {
            *swap = first & if is_forward { near & !far } else { far & !near };
        }
        let pairs = swaps[half..][..half].iter().zip(shifted(swaps, 64 * half - gap));
        for (word, (near, far)) in rocks.iter_mut().zip(pairs) {
            *word ^= near ^ far;
        }
    }
}

fn load(dish: &Grid<u8>, rocks: &[u64]) -> u64 {
    let row = |y| y * (dish.width() + 1)..(y + 1) * (dish.width() + 1);
    let count = |y| row(y).map(|at: usize| rocks[at / 64] >> (at % 64) & 1).sum::<u64>();
    (0..dish.height()).map(|y| count(y) * (dish.height() - y) as u64).sum()
}

fn part1(dish: &Grid<u8>) -> Option<u64> {
    let [mut rocks, open] = sets(dish);
    tilt(&mut rocks, &mut vec![0; open.len() + 1], &network(&open, dish.width() + 1), false);
    Some(load(dish, &rocks))
}

pub fn load_after(dish: &Grid<u8>, rounds: usize) -> Result<u64> {
    let [mut rocks, open] = sets(dish);
    let [columns, rows] = [dish.width() + 1, 1].map(|step| network(&open, step));
    let mut swaps = vec![0; open.len() + 1];
    let spin = || {
        vectorised!(_ => for is_forward in [false, true] {
            tilt(&mut rocks, &mut swaps, &columns, is_forward);
            tilt(&mut rocks, &mut swaps, &rows, is_forward);
        });
        rocks[..rocks.len() / 2].to_vec()
    };
    Ok(load(dish, &state_after(dish, rounds, spin)?))
}
