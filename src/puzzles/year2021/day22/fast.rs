//! The same count without halving space, which is quicker where few cuboids share any cell.
//!
//! Cuboids that all meet each other share cells. So each step has the set of later ones that meet it,
//! and those that reach into an overlap of several steps are the ones in all their sets.

use std::ops::Range;

use advent_runner::Fast;
use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::{Cuboid, Step};
use crate::puzzles::common::bitset::has;
use crate::puzzles::common::vector::vectorised;

const WORDS: usize = 8;
/// The most overlaps to visit, on average for a step.
const MAX_OVERLAPS: usize = 200;
/// Within this distance of zero, all the cells can be counted in 63 bits.
const MAX_COORDINATE: i64 = 1_000_000;

/// A bit for each step.
type Set = [u64; WORDS];

pub(super) fn solver() -> Fast<Vec<Step>> {
    Fast::parsed().part2(part2)
}

fn part2(steps: &[Step]) -> Option<i64> {
    let mut faces = steps.iter().flat_map(|step| [step.cuboid.start, step.cuboid.end]).flatten();
    if steps.len() > 64 * WORDS || faces.any(|at| at.abs() > MAX_COORDINATE) {
        return None;
    }
    let (later, mut budget) =
        (vectorised!(simd => later_sets(simd, steps)), MAX_OVERLAPS * steps.len());
    let (mut lists, mut total) = (Vec::new(), 0);
    for (step, set) in steps.iter().zip(&later).filter(|(step, _)| step.is_on) {
        lists.clear();
        for (word, mut bits) in set.iter().copied().enumerate() {
            while bits != 0 {
                lists.push(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        let own = 0..lists.len();
        total += uncovered(&step.cuboid, own, &mut lists, steps, &later, &mut budget)?;
    }
    Some(total)
}

#[inline(always)]
fn later_sets<S: Simd>(simd: S, steps: &[Step]) -> Vec<Set> {
    // An array for each face lets many cuboids be compared at once. The spare places meet nothing.
    let (mut starts, mut ends) = ([[0; 64 * WORDS]; 3], [[0; 64 * WORDS]; 3]);
    for (index, Step { cuboid, .. }) in steps.iter().enumerate() {
        for axis in 0..3 {
            starts[axis][index] = cuboid.start[axis] as i32;
            ends[axis][index] = cuboid.end[axis] as i32;
        }
    }
    let mut sets = vec![[0; WORDS]; steps.len()];
    for (own, set) in sets.iter_mut().enumerate() {
        let (start, end) = (starts.each_ref().map(|it| it[own]), ends.each_ref().map(|it| it[own]));
        for block in own / 16..steps.len().div_ceil(16).min(4 * WORDS) {
            let mut least = i32x16::splat(simd, 1);
            for axis in 0..3 {
                let other_start = i32x16::load_array_ref(simd, &starts[axis].as_chunks().0[block]);
                let other_end = i32x16::load_array_ref(simd, &ends[axis].as_chunks().0[block]);
                least = least.min(other_end.min(end[axis]) - other_start.max(start[axis]));
            }
            set[block / 4] |= least.simd_gt(0).to_bitmask() << (block % 4 * 16);
        }
        set[own / 64] &= u64::MAX << 1 << (own % 64);
    }
    sets
}

/// The cells of `cuboid` in none of the steps that are listed in its `own` part of `lists`.
fn uncovered(
    cuboid: &Cuboid,
    own: Range<usize>,
    lists: &mut Vec<usize>,
    steps: &[Step],
    later: &[Set],
    budget: &mut usize,
) -> Option<i64> {
    *budget = budget.checked_sub(own.len())?;
    if lists.len() < own.end + own.len() {
        lists.resize(own.end + own.len(), 0);
    }
    let mut cells = volume(cuboid);
    // From the last, so that the count can stop when nothing is left.
    for at in own.clone().rev() {
        let (overlap, mut end) = (cuboid.overlap(&steps[lists[at]].cuboid), own.end);
        if cells == 0 || volume(&overlap) == volume(cuboid) {
            return Some(0);
        }
        let set = &later[lists[at]];
        for other in at + 1..own.end {
            lists[end] = lists[other];
            end += usize::from(has(set, lists[other]));
        }
        cells -= match end == own.end {
            true => volume(&overlap),
            false => uncovered(&overlap, own.end..end, lists, steps, later, budget)?,
        };
    }
    Some(cells)
}

fn volume(cuboid: &Cuboid) -> i64 {
    (0..3).map(|axis| cuboid.end[axis] - cuboid.start[axis]).product()
}
