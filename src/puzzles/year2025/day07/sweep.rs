//! The same counts without a graph: the beams, or the ways into each column, carried down the rows.

use advent_runner::{Answer, Result};

use super::Manifold;
use crate::puzzles::common::vector::vectorised;

pub fn part1(manifold: &Manifold) -> usize {
    let Manifold { splitters, start } = manifold;
    // A beam past the right side meets no splitter, so it does no harm.
    let mut beams = vec![0_u64; splitters.stride];
    beams[start / 64] = 1 << (start % 64);
    let (beams, mut met) = (&mut beams[..], 0);
    for row in splitters.words.chunks_exact(splitters.stride) {
        let mut carry = 0;
        for at in 0..row.len() {
            let split = beams[at] & row[at];
            beams[at] = (beams[at] ^ split) | split << 1 | split >> 1 | carry;
            if at > 0 {
                beams[at - 1] |= split << 63;
            }
            carry = split >> 63;
            met += split.count_ones() as usize;
        }
    }
    met
}

/// The ways out of the bottom, which stop growing at `u64::MAX`.
fn ways_out(manifold: &Manifold) -> u64 {
    let Manifold { splitters, start } = manifold;
    // This goes up from the bottom, with the ways out from each column. One more on each side has none.
    let mut ways = vec![0_u64; splitters.stride * 64 + 2];
    ways[1..=splitters.width].fill(1);
    let ways = &mut ways[..];
    vectorised!(_ => for row in splitters.words.rchunks_exact(splitters.stride) {
        // A count is written one splitter late, since a splitter beside it needs the old one.
        let (mut column, mut count, mut base) = (0, 0, 0);
        for &(mut word) in row {
            while word != 0 {
                let left = base + word.trailing_zeros() as usize;
                let sum = ways[left].saturating_add(ways[left + 2]);
                ways[column] = count;
                (column, count, word) = (left + 1, sum, word & (word - 1));
            }
            base += 64;
        }
        ways[column] = count;
    });
    ways[start + 1]
}

pub fn part2(manifold: &Manifold) -> Result<Answer> {
    match ways_out(manifold) {
        u64::MAX => super::part2(manifold),
        ways => Ok(Answer::new(ways)),
    }
}
