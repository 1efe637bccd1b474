//! Tilting as a sorting network on bits.
//!
//! A tilt sorts each lane, rocks to one end. Pratt's Shellsort takes the gaps that are products of
//! twos and threes, largest first. Once a lane is in order at twice and three times a gap, the pairs
//! that are out of order at that gap share no cell, so all of them can be swapped at once. With a
//! bit for each cell, that is two shifts of the whole dish for each gap.

use advent_runner::Result;
use advent_runner::toolkit::Grid;

use super::state_after;
use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::vector::vectorised;

/// Sets of cells come in whole blocks of this many words, so that vector loops have no remainder.
const BLOCK: usize = 32;

/// The cells that are in the same lane as the cell `distance` bits after them.
struct Pairs {
    distance: usize,
    firsts: Vec<u64>,
}

struct Dish {
    /// The words in a set of cells.
    length: usize,
    /// A set of cells, and then as many zeros and one more, for shifts to read.
    rocks: Vec<u64>,
    open: Vec<u64>,
    /// As many zeros, and then a set of cells.
    swaps: Vec<u64>,
}

impl Dish {
    /// Each row is followed by a fixed rock, which ends its last lane.
    fn new(dish: &Grid<u8>) -> Self {
        let mut cells = Vec::with_capacity(dish.cells().len() + dish.height());
        for row in dish.rows() {
            cells.extend_from_slice(row);
            cells.push(b'#');
        }
        // The last word stays empty.
        let length = (cells.len().div_ceil(64) + 1).next_multiple_of(BLOCK);
        let set = |wanted| {
            let mut words = Bitset::of(&cells, wanted).words;
            words.resize(2 * length + 1, 0);
            words
        };
        Self {
            length,
            rocks: set(b'O'..=b'O'),
            open: set(b'.'..=b'O'),
            swaps: vec![0; 2 * length + 1],
        }
    }

    /// The rocks, in the narrower words in which states are kept.
    fn state(&self, grid: &Grid<u8>) -> Vec<u32> {
        let mut halves = vec![[0; 2]; (grid.cells().len() + grid.height()).div_ceil(64)];
        for (halves, &word) in halves.iter_mut().zip(&self.rocks) {
            *halves = [word as u32, (word >> 32) as u32];
        }
        halves.into_flattened()
    }

    /// The cells of `near` that have a cell of `far` at `distance` after them, if there are any.
    fn followed(&self, near: &[u64], far: &[u64], distance: usize) -> Option<Vec<u64>> {
        let count = self.length.checked_sub(distance / 64 + 1)?;
        let (mut both, mut any, shift) = (vec![0; self.length], 0, distance % 64);
        let (near, far, into) =
            (&near[..count], &far[distance / 64..][..=count], &mut both[..=count]);
        for index in 0..count {
            into[index] = near[index] & (far[index] >> shift | far[index + 1] << 1 << (63 - shift));
            any |= into[index];
        }
        (any != 0).then_some(both)
    }

    /// The pairs for each gap along the axis on which neighbours are `step` apart, smallest first.
    fn network(&self, step: usize) -> Vec<Pairs> {
        let mut network = Vec::new();
        let mut next = self.followed(&self.open, &self.open, step).map(|firsts| (step, firsts));
        // The gaps whose double and whose triple come next.
        let (mut two, mut three) = (0, 0);
        while let Some((distance, firsts)) = next {
            network.push(Pairs { distance, firsts });
            two += usize::from(2 * network[two].distance == distance);
            three += usize::from(3 * network[three].distance == distance);
            let wider = (2 * network[two].distance).min(3 * network[three].distance);
            // It is at most twice the last gap, so two of those cover it.
            let last = &network[network.len() - 1].firsts;
            next = self.followed(last, last, wider - distance).map(|firsts| (wider, firsts));
        }
        network
    }

    /// Rolls the rocks toward the later cells or toward the earlier ones.
    fn tilt(&mut self, network: &[Pairs], is_forward: bool) {
        let flip = if is_forward { 0 } else { u64::MAX };
        vectorised!(_ => for pairs in network.iter().rev() {
            let (words, shift) = (pairs.distance / 64, pairs.distance % 64);
            let swaps = &mut self.swaps[self.length..];
            find_swaps(swaps, &pairs.firsts, &self.rocks, &self.rocks[words..], shift, flip);
            let (rocks, swaps) = (&mut self.rocks[..self.length], &self.swaps[self.length - words - 1..]);
            swap(rocks, &swaps[words + 1..], swaps, shift);
        });
    }
}

#[inline(always)]
fn find_swaps(
    swaps: &mut [u64],
    firsts: &[u64],
    near: &[u64],
    far: &[u64],
    shift: usize,
    flip: u64,
) {
    let count = firsts.len();
    let (swaps, near, low, high) =
        (&mut swaps[..count], &near[..count], &far[..count], &far[1..][..count]);
    let (rest, mut index) = (63 - shift, 0);
    while index < count {
        let own = near[index];
        let differs = own ^ (low[index] >> shift | high[index] << 1 << rest);
        swaps[index] = firsts[index] & differs & (own ^ flip);
        index += 1;
    }
}

#[inline(always)]
fn swap(rocks: &mut [u64], own: &[u64], earlier: &[u64], shift: usize) {
    let count = rocks.len();
    let (own, low, high) = (&own[..count], &earlier[..count], &earlier[1..][..count]);
    let (rest, mut index) = (63 - shift, 0);
    while index < count {
        rocks[index] ^= own[index] ^ (high[index] << shift | low[index] >> 1 >> rest);
        index += 1;
    }
}

fn load(dish: &Grid<u8>, rocks: &[u32]) -> u64 {
    // Each rock counts once for every row end at or after it.
    let (mut load, mut whole_words, mut in_whole_words) = (0, 0, 0);
    for rows in 1..=dish.height() {
        let end = rows * (dish.width() + 1) - 1;
        while whole_words < end / 32 {
            in_whole_words += u64::from(rocks[whole_words].count_ones());
            whole_words += 1;
        }
        load +=
            in_whole_words + u64::from((rocks[end / 32] & ((1 << (end % 32)) - 1)).count_ones());
    }
    load
}

pub fn part1(grid: &Grid<u8>) -> u64 {
    let mut dish = Dish::new(grid);
    dish.tilt(&dish.network(grid.width() + 1), false);
    load(grid, &dish.state(grid))
}

pub fn load_after(grid: &Grid<u8>, rounds: usize) -> Result<u64> {
    let mut dish = Dish::new(grid);
    let (columns, rows) = (dish.network(grid.width() + 1), dish.network(1));
    let rocks = state_after(grid, rounds, &mut || {
        for is_forward in [false, true] {
            dish.tilt(&columns, is_forward);
            dish.tilt(&rows, is_forward);
        }
        dish.state(grid)
    })?;
    Ok(load(grid, &rocks))
}
