//! The same search for points that are close to zero, which fit a grid of bits.
//!
//! A word is a line along the last axis, and 63 of those pass within reach of a point.

use advent_runner::Fast;

use super::{REACH, pack};

/// Coordinates are at most this far from zero.
const LIMIT: i64 = 8;
const SIDE: i64 = 2 * (LIMIT + REACH) + 1;

pub fn solver() -> Fast<Vec<i128>> {
    Fast::parsed().part1(part1).on_request()
}

fn part1(points: &[i128]) -> Option<usize> {
    let line = |[x, y, z]: [i64; 3]| ((x * SIDE + y) * SIDE + z) as usize;
    let (mut unseen, mut starts) = (vec![0_u32; SIDE.pow(3) as usize], Vec::new());
    for &point in points {
        let moved = point.checked_add(pack([LIMIT; 4]))?;
        let coordinates = [96, 64, 32, 0].map(|shift| i64::from((moved >> shift) as u32));
        if coordinates.iter().any(|&along| along > 2 * LIMIT) {
            return None;
        }
        // A point goes by the least corner of the cube round it.
        let [x, y, z, bit] = coordinates;
        unseen[line([x + REACH, y + REACH, z + REACH])] |= 1 << (bit + REACH);
        starts.push((line([x, y, z]), bit as u32));
    }
    // From that corner, each line within reach and the bits on it that are.
    let (side, mut steps) = (2 * REACH + 1, Vec::new());
    for index in 0..side.pow(3) {
        let step = [index / side / side, index / side % side, index % side];
        let left = REACH - step.iter().map(|along| (along - REACH).abs()).sum::<i64>();
        if left >= 0 {
            steps.push((line(step), ((2_u32 << (2 * left)) - 1) << (REACH - left)));
        }
    }
    let (centre, mut groups, mut waiting) = (line([REACH; 3]), 0, Vec::new());
    for (corner, bit) in starts {
        if unseen[corner + centre] >> (bit + REACH as u32) & 1 == 1 {
            unseen[corner + centre] ^= 1 << (bit + REACH as u32);
            waiting.push((corner, bit));
            groups += 1;
        }
        while let Some((corner, bit)) = waiting.pop() {
            for &(step, bits) in &steps {
                while let linked @ 1.. = unseen[corner + step] & bits << bit {
                    unseen[corner + step] ^= 1 << linked.trailing_zeros();
                    waiting.push((corner + step - centre, linked.trailing_zeros() - REACH as u32));
                }
            }
        }
    }
    Some(groups)
}
