//! The same counts with a bit for each cell, so that adders count the neighbours of 64 at once.
//!
//! A removal never makes another roll crowded, so the order of removals does not matter. Part two
//! thins a band of rows at a time, and comes back to a band only after a change in or beside it.

use advent_runner::Fast;

use crate::puzzles::common::bit_grid::BitGrid;
use crate::puzzles::common::vector::vectorised;

/// The words of a band. Rows are shorter, so a band touches only the two beside it.
const BAND: usize = 24;

/// The blank words before and after the floor.
const MARGIN: usize = BAND + 1;

pub fn shortcut() -> Fast<BitGrid> {
    Fast::reading(|input| BitGrid::read(input, b'@').filter(|rolls| rolls.stride < BAND))
        .part1(part1)
        .part2(part2)
}

/// The words of the floor in whole bands between margins, and the number of bands.
fn padded(rolls: &BitGrid) -> (Vec<u64>, usize) {
    let bands = rolls.words.len().div_ceil(BAND);
    let mut floor = vec![0; bands * BAND + 2 * MARGIN];
    floor[MARGIN..MARGIN + rolls.words.len()].copy_from_slice(&rolls.words);
    (floor, bands)
}

/// The ones and the twos of the sums of three bits.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}

/// The left and the right neighbours of the cells in `row[at + 1]`.
#[inline(always)]
fn beside(row: &[u64], at: usize) -> (u64, u64) {
    (row[at + 1] << 1 | row[at] >> 63, row[at + 1] >> 1 | row[at + 2] << 63)
}

/// Writes the rolls of a band that have four neighbours or more, and counts the others.
fn thin(floor: &[u64], stride: usize, band: usize, kept: &mut [u64; BAND]) -> usize {
    let start = MARGIN + band * BAND - 1;
    vectorised!(_ => {
        let above = &floor[start - stride..][..BAND + 2];
        let level = &floor[start..][..BAND + 2];
        let below = &floor[start + stride..][..BAND + 2];
        let (mut removed, mut crowded) = (0, [0; BAND]);
        for at in 0..BAND {
            let (up, (left, right), down) = (beside(above, at), beside(level, at), beside(below, at));
            let (up, down) = (add(up.0, above[at + 1], up.1), add(down.0, below[at + 1], down.1));
            let (_, carry) = add(up.0, left ^ right, down.0);
            let (twos, fours) = add(up.1, left & right, down.1);
            crowded[at] = level[at + 1] & (fours | twos & carry);
            removed += (level[at + 1] ^ crowded[at]).count_ones() as usize;
        }
        *kept = crowded;
        removed
    })
}

fn part1(rolls: &BitGrid) -> Option<usize> {
    let ((floor, bands), mut free) = (padded(rolls), 0);
    for band in 0..bands {
        free += thin(&floor, rolls.stride, band, &mut [0; BAND]);
    }
    Some(free)
}

fn part2(rolls: &BitGrid) -> Option<usize> {
    let ((mut floor, bands), mut kept, mut total) = (padded(rolls), [0; BAND], 0);
    let (mut is_settled, mut band) = (vec![false; bands + 1], 0);
    // All bands before `band` are settled.
    while band < bands {
        let before = total;
        while !is_settled[band] {
            let removed = thin(&floor, rolls.stride, band, &mut kept);
            floor[MARGIN + band * BAND..][..BAND].copy_from_slice(&kept);
            (total, is_settled[band]) = (total + removed, removed == 0);
        }
        if total == before {
            band += 1;
        } else {
            is_settled[band + 1] = false;
            if band > 0 {
                band -= 1;
                is_settled[band] = false;
            }
        }
    }
    Some(total)
}
