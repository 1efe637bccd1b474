//! A bit for each cell, so that adders count the neighbours of 64 at once.
//!
//! The cells in reading order are cut into 64 pieces, and each piece has one bit of every word. So
//! the neighbours of all the cells of a word are in eight other words, in the same bits.

use advent_runner::Fast;
use advent_runner::toolkit::Grid;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

/// Each round looks at the whole floor, so one that is slow to settle is declined.
const MAX_ROUNDS: usize = 250;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part1(|it: &Grid<u8>| remove(it, false)).part2(|it: &Grid<u8>| remove(it, true))
}

fn remove(rolls: &Grid<u8>, goes_on: bool) -> Option<u64> {
    vectorised!(wide _ => removed(rolls, goes_on))
}

#[inline(always)]
fn removed(rolls: &Grid<u8>, goes_on: bool) -> Option<u64> {
    let Bordered { cells, stride, .. } = Bordered::new(rolls, 0);
    let (margin, length) = (stride + 1, cells.len().div_ceil(64).max(stride + 1));
    let (mut floor, mut old) = (vec![0; length], Vec::new());
    for (bit, piece) in cells.chunks(length).enumerate() {
        floor.iter_mut().zip(piece).for_each(|(word, &cell)| *word |= u64::from(cell) << bit);
    }
    let all = floor.clone();
    for _ in 0..MAX_ROUNDS {
        // Before each piece comes the end of the previous one, and after it the start of the next.
        old.splice(.., floor[length - margin..].iter().map(|word| word << 1));
        old.extend(floor.iter().copied().chain(floor[..margin].iter().map(|word| word >> 1)));
        thin(&old, stride, &mut floor);
        if !goes_on || floor == old[margin..][..length] {
            return Some(all.iter().zip(floor).map(|(a, b)| u64::from((a ^ b).count_ones())).sum());
        }
    }
    None
}

/// Keeps the rolls of `floor` that have four neighbours or more in `old`.
#[inline(always)]
fn thin(old: &[u64], stride: usize, floor: &mut [u64]) {
    let row = |y: usize| &old[y * stride..][..floor.len() + 2];
    let (above, level, below) = (row(0), row(1), row(2));
    // The ones and the twos of the sums of three bits.
    let add = |a: u64, b: u64, c: u64| (a ^ b ^ c, a & b | c & (a ^ b));
    for at in 0..floor.len() {
        let up = add(above[at], above[at + 1], above[at + 2]);
        let down = add(below[at], below[at + 1], below[at + 2]);
        let (_, carry) = add(up.0, level[at] ^ level[at + 2], down.0);
        let (twos, fours) = add(up.1, level[at] & level[at + 2], down.1);
        floor[at] &= fours | twos & carry;
    }
}
