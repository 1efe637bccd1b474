//! Counts the neighbours of a whole strip of cells anew, in a loop that the compiler vectorises.
//!
//! A removal never makes another roll crowded, so the order of removals does not matter. Part two
//! comes back to a strip only after a change in or beside it.

use std::collections::VecDeque;

use advent_runner::Fast;
use advent_runner::toolkit::Grid;

use super::CROWDED;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

/// The cells of a strip. Rows are shorter, so a strip touches only the two beside it.
const STRIP: usize = 192;

pub fn solver() -> Fast<Grid<u8>> {
    let part1 = |rolls: &Grid<u8>| remove(rolls, false);
    Fast::parsed().part1(part1).part2(|rolls: &Grid<u8>| remove(rolls, true))
}

fn remove(rolls: &Grid<u8>, goes_on: bool) -> Option<usize> {
    let Bordered { cells, stride, .. } = Bordered::new(rolls, 0);
    if stride >= STRIP {
        return None;
    }
    // The strips are numbered from 1, with blank ones around them.
    let strips = cells.len().div_ceil(STRIP);
    let mut floor = [&[0; STRIP], &cells[..], &[0; 2 * STRIP]].concat();
    let (mut queue, mut is_queued) = (VecDeque::from_iter(1..=strips), vec![true; strips + 2]);
    let mut total = 0;
    while let Some(strip) = queue.pop_front() {
        let (kept, removed) = vectorised!(_ => thin(&floor, stride, strip * STRIP));
        (total, is_queued[strip]) = (total + usize::from(removed), false);
        if goes_on && removed > 0 {
            floor[strip * STRIP..][..STRIP].copy_from_slice(&kept);
            for next in [strip - 1, strip, strip + 1] {
                if !std::mem::replace(&mut is_queued[next], true) {
                    queue.push_back(next);
                }
            }
        }
    }
    Some(total)
}

/// The crowded rolls of the strip at `start`, and the number of its other rolls.
#[inline(always)]
fn thin(floor: &[u8], stride: usize, start: usize) -> ([u8; STRIP], u8) {
    let row = |start: usize| &floor[start - 1..][..STRIP + 2];
    let (above, level, below) = (row(start - stride), row(start), row(start + stride));
    let (mut kept, mut removed) = ([0; STRIP], 0);
    for at in 0..STRIP {
        let three = |row: &[u8]| row[at] + row[at + 1] + row[at + 2];
        kept[at] = level[at + 1] & u8::from(three(above) + three(level) + three(below) > CROWDED);
        removed += level[at + 1] - kept[at];
    }
    (kept, removed)
}
