//! The same for positions of 15 bits, where the sums are narrow enough to vectorise.

use advent_runner::Fast;

use crate::puzzles::common::numbers::{self, Numbers, repeats};
use crate::puzzles::common::vector::vectorised;

pub fn shortcut() -> Fast<Vec<i16>> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// Takes so few crabs that their count fits in 16 bits.
fn read(input: &str) -> Option<Vec<i16>> {
    let Numbers { values: positions, shape } = numbers::long(input)?;
    if !repeats(shape.strip_suffix(b"0\n")?, b"0,") || positions.len() > u16::MAX.into() {
        return None;
    }
    let (mut crabs, mut bits) = (vec![0; positions.len()], 0);
    for (crab, &position) in crabs.iter_mut().zip(&positions) {
        (*crab, bits) = (position as i16, bits | position);
    }
    (bits <= i16::MAX as u32).then_some(crabs)
}

/// The sums of the distances to `target` and of their squares.
fn distances(crabs: &[i16], target: i16) -> (u64, u64) {
    vectorised!(_ => {
        let (mut sum, mut squares) = (0, 0);
        for &crab in crabs {
            let distance = u32::from((crab - target).unsigned_abs());
            (sum, squares) = (sum + distance, squares + u64::from(distance * distance));
        }
        (sum.into(), squares)
    })
}

fn part1(crabs: &[i16]) -> Option<u64> {
    // The median is the greatest position with at most half the crabs before it.
    let mut median = 0;
    for bit in (0..i16::BITS - 1).rev() {
        let (trial, mut before, mut index) = (median | 1 << bit, 0_u16, 0);
        while index < crabs.len() {
            before += (crabs[index] < trial) as u16;
            index += 1;
        }
        if usize::from(before) <= crabs.len() / 2 {
            median = trial;
        }
    }
    Some(distances(crabs, median).0)
}

fn part2(crabs: &[i16]) -> Option<u64> {
    let fuel = |target: u64| {
        let (sum, squares) = distances(crabs, target as i16);
        (sum + squares) / 2
    };
    let (sum, count) = (distances(crabs, 0).0, crabs.len() as u64);
    Some(fuel(sum / count).min(fuel(sum.div_ceil(count))))
}
