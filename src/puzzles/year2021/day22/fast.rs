//! The same count without halving space, which is quicker where few cuboids share any cell.
//!
//! Cuboids that all meet each other share cells. So each step has the set of later ones that meet it,
//! and those that reach into an overlap of several steps are the ones in all their sets.

use std::array::from_fn;

use advent_runner::Fast;

use super::{Cuboid, Step};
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
    let (later, mut budget) = (vectorised!(_ => later_sets(steps)), MAX_OVERLAPS * steps.len());
    let on = steps.iter().zip(&later).filter(|(step, _)| step.is_on);
    on.map(|(step, &set)| uncovered(&step.cuboid, set, steps, &later, &mut budget)).sum()
}

#[inline(always)]
fn later_sets(steps: &[Step]) -> Vec<Set> {
    // An array for each face lets many cuboids be compared at once. The spare places meet nothing.
    let (mut starts, mut ends) = ([[i32::MAX; 64 * WORDS]; 3], [[0; 64 * WORDS]; 3]);
    for (index, Step { cuboid, .. }) in steps.iter().enumerate() {
        for axis in 0..3 {
            starts[axis][index] = cuboid.start[axis] as i32;
            ends[axis][index] = cuboid.end[axis] as i32;
        }
    }
    let mut sets = vec![[0; WORDS]; steps.len()];
    for (own, set) in sets.iter_mut().enumerate() {
        let (start, end) = (starts.each_ref().map(|it| it[own]), ends.each_ref().map(|it| it[own]));
        for half in own / 32..steps.len().div_ceil(32).min(2 * WORDS) {
            let mut bits = 0;
            for bit in 0..32 {
                let other = 32 * half + bit;
                let on = |at: usize| (start[at] < ends[at][other]) & (starts[at][other] < end[at]);
                bits |= u32::from(on(0) & on(1) & on(2)) << bit;
            }
            set[half / 2] |= u64::from(bits) << (half % 2 * 32);
        }
        set[own / 64] &= u64::MAX << 1 << (own % 64);
    }
    sets
}

/// The cells of `cuboid` in none of the steps in `set`.
fn uncovered(
    cuboid: &Cuboid,
    set: Set,
    steps: &[Step],
    later: &[Set],
    budget: &mut usize,
) -> Option<i64> {
    *budget = budget.checked_sub(1)?;
    let mut cells = (0..3).map(|axis| cuboid.end[axis] - cuboid.start[axis]).product();
    // From the last, so that the count can stop when nothing is left.
    for (word, mut bits) in set.into_iter().enumerate().rev() {
        while bits != 0 && cells != 0 {
            let index = 64 * word + bits.ilog2() as usize;
            bits ^= 1 << (index % 64);
            let overlap = cuboid.overlap(&steps[index].cuboid);
            if overlap == *cuboid {
                return Some(0);
            }
            let both = from_fn(|word| set[word] & later[index][word]);
            cells -= uncovered(&overlap, both, steps, later, budget)?;
        }
    }
    Some(cells)
}
