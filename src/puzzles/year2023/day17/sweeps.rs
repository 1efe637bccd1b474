//! The same losses without a queue: whole rows are improved at once until nothing changes.
//!
//! With running totals of the losses along a line, the best run that ends at a cell is that cell's
//! total plus the least of a few neighbouring values, which suits vectors. One sweep down the rows
//! settles every route that never goes up, a sweep back up those that turn round once, and so on.
//! A row is passed over unless one that leads to it has changed. A city that is too large for 16
//! bits, or whose routes turn round too often, is left to the buckets.

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Result};
use fearless_simd::prelude::*;

use super::{buckets, run_lengths};
use crate::puzzles::common::vector::vectorised;

/// A loss of this much stands for no route. Adding two running totals to it cannot overflow.
const FAR: i16 = 14_000;
/// No start of a run. Taking a running total from it still leaves `FAR`.
const NO_START: i16 = FAR + 9 * MAX_SIDE as i16;
const MAX_SIDE: usize = 1_000;
const MAX_SWEEPS: usize = 400;
/// The widest vector, and more than the longest run.
const BLOCK: usize = 32;

struct Tables {
    height: usize,
    /// The length of a row, in whole blocks.
    stride: usize,
    /// The loss of the cells above each cell, with one more row for whole columns.
    above: Vec<i16>,
    /// The loss of the cells left of each cell, and of those with the cell itself.
    left: [Vec<i16>; 2],
    /// `FAR` for the columns that only fill up a block, and otherwise 0.
    floor: Vec<i16>,
    /// The least loss so far with which an upright run ends at each cell.
    upright: Vec<i16>,
    /// The same for level runs.
    level: Vec<i16>,
    /// One row of `upright` as runs to the right and to the left see it, between blocks of `NO_START`.
    starts: [Vec<i16>; 2],
}

pub fn least_loss(city: &Grid<u8>, part: Part) -> Result<usize> {
    match sweep(city, part) {
        Some(loss) => Ok(loss),
        None => buckets::least_loss(city, part),
    }
}

fn sweep(city: &Grid<u8>, part: Part) -> Option<usize> {
    let (width, height) = (city.width(), city.height());
    if width.max(height) > MAX_SIDE {
        return None;
    }
    let mut tables = Tables::new(city);
    let (shortest, longest) = run_lengths(part);
    vectorised!(simd => tables.settle(simd, shortest, longest))?;
    let goal = (height - 1) * tables.stride + width - 1;
    let loss = tables.upright[goal].min(tables.level[goal]);
    (loss < FAR).then_some(loss as usize)
}

#[inline(always)]
fn load<S: Simd>(simd: S, values: &[i16], at: usize) -> S::i16s {
    S::i16s::from_slice(simd, &values[at..at + S::i16s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::i16s, values: &mut [i16], at: usize) {
    vector.store_slice(&mut values[at..at + S::i16s::LEN]);
}

impl Tables {
    fn new(city: &Grid<u8>) -> Self {
        let (width, height) = (city.width(), city.height());
        let stride = width.next_multiple_of(BLOCK);
        let area = stride * height;
        let (mut above, mut before, mut through) =
            (vec![0; area + stride], vec![0; area], vec![0; area]);
        for y in 0..height {
            let row = &city.cells()[y * width..][..width];
            let (over, under) = above[y * stride..].split_at_mut(stride);
            let (over, under) = (&over[..width], &mut under[..width]);
            let (through, mut total) = (&mut through[y * stride..][..width], 0);
            for x in 0..width {
                under[x] = over[x] + i16::from(row[x]);
            }
            for x in 0..width {
                total += i16::from(row[x]);
                through[x] = total;
            }
            let before = &mut before[y * stride..][..stride];
            before[1..width].copy_from_slice(&through[..width - 1]);
            before[width..].fill(total);
        }
        let (mut floor, mut upright) = (vec![FAR; stride], vec![FAR; area]);
        floor[..width].fill(0);
        upright[0] = 0;
        let (level, starts) = (upright.clone(), vec![NO_START; stride + 2 * BLOCK]);
        let (left, starts) = ([before, through], [starts.clone(), starts]);
        Self { height, stride, above, left, floor, upright, level, starts }
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, shortest: usize, longest: usize) -> Option<()> {
        // For each row, the last sweep in which its level runs improved.
        let mut changed = vec![0; self.height];
        for sweep in 1..MAX_SWEEPS {
            let (is_down, mut is_quiet) = (sweep % 2 == 1, true);
            // How many rows ago one had changed since the last sweep in this direction.
            let mut since = 0;
            for passed in 0..self.height {
                let y = if is_down { passed } else { self.height - 1 - passed };
                let reach = if since < longest { longest.min(passed) } else { 0 };
                let is_better =
                    reach >= shortest && self.run_upright(simd, y, is_down, shortest, reach);
                if is_better || (sweep, y) == (1, 0) {
                    self.run_level(simd, y, shortest, longest);
                    (changed[y], is_quiet) = (sweep, false);
                }
                since = if changed[y] + 1 >= sweep { 0 } else { since + 1 };
            }
            if is_quiet {
                return Some(());
            }
        }
        None
    }

    /// Tries the runs down or up into row `y`, and tells whether any was an improvement.
    #[inline(always)]
    fn run_upright<S: Simd>(
        &mut self,
        simd: S,
        y: usize,
        is_down: bool,
        shortest: usize,
        longest: usize,
    ) -> bool {
        let (stride, above, level) = (self.stride, &self.above[..], &self.level[..]);
        let (mut gains, mut x) = (S::i16s::splat(simd, 0), 0);
        while x < stride {
            let at = y * stride + x;
            let (mut least, mut length) = (S::i16s::splat(simd, NO_START), shortest);
            while length <= longest {
                least = least.min(if is_down {
                    let from = at - length * stride;
                    load(simd, level, from) - load(simd, above, from + stride)
                } else {
                    let from = at + length * stride;
                    load(simd, level, from) + load(simd, above, from)
                });
                length += 1;
            }
            let loss = match is_down {
                true => least + load(simd, above, at + stride),
                false => least - load(simd, above, at),
            };
            let known = load(simd, &self.upright, at);
            let best = known.min(loss);
            gains |= known ^ best;
            store::<S>(best, &mut self.upright, at);
            x += S::i16s::LEN;
        }
        !gains.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn run_level<S: Simd>(&mut self, simd: S, y: usize, shortest: usize, longest: usize) {
        let ([before, through], [rightward, leftward]) = (&self.left, &mut self.starts);
        let (row, mut x) = (y * self.stride, 0);
        while x < self.stride {
            let loss = load(simd, &self.upright, row + x);
            store::<S>(loss - load(simd, through, row + x), rightward, BLOCK + x);
            store::<S>(loss + load(simd, before, row + x), leftward, BLOCK + x);
            x += S::i16s::LEN;
        }
        x = 0;
        while x < self.stride {
            let (mut right, mut length) = (S::i16s::splat(simd, NO_START), shortest);
            let mut left = right;
            while length <= longest {
                right = right.min(load(simd, rightward, BLOCK + x - length));
                left = left.min(load(simd, leftward, BLOCK + x + length));
                length += 1;
            }
            let loss =
                (right + load(simd, through, row + x)).min(left - load(simd, before, row + x));
            let loss = loss.max(load(simd, &self.floor, x));
            store::<S>(loss.min(load(simd, &self.level, row + x)), &mut self.level, row + x);
            x += S::i16s::LEN;
        }
    }
}
