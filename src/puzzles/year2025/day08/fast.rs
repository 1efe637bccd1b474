//! Evenly spread points have their closest pairs within a distance that their density tells.
//!
//! Floats sift sixteen pairs at a time, and each pair that passes is measured exactly. If enough are
//! within the distance, the closest of them are the closest of all. Groups are joined without hashing.

use advent_runner::{Fast, Params};
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{CONNECTIONS, MAX_CONNECTIONS, Pair, Position, by_x, largest_three, last_link};
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 16;

pub fn solver() -> Fast<Vec<Position>> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(points: &[Position], params: &Params) -> Option<u64> {
    let (count, sorted) = (params.get(&CONNECTIONS), by_x(points));
    // Coordinates of up to 24 bits are exact as floats.
    let side = points.as_flattened().iter().map(|&value| value as u64).max()?;
    if side >= 1 << 24 || count > MAX_CONNECTIONS {
        return None;
    }
    // A ball of this radius round each point holds about a third more pairs than are wanted.
    let reach = side as f32 * (0.64 * count as f32 / points.len().pow(2) as f32).cbrt();
    let (limit, mut links) = (reach * reach, Vec::with_capacity(2 * count));
    let axes: [Vec<f32>; 3] = [0, 1, 2].map(|axis| {
        sorted.iter().map(|(point, _)| point[axis] as f32).chain([f32::INFINITY; LANES]).collect()
    });
    vectorised!(simd => for (at, &(from, a)) in sorted.iter().enumerate() {
        let mut start = at + 1;
        while axes[0][start] - axes[0][at] <= reach + 1.0 && links.len() <= 4 * count {
            let mut distances = f32x16::splat(simd, 0.0);
            for axis in &axes {
                let gaps = f32x16::from_slice(simd, &axis[start..start + LANES]) - axis[at];
                distances += gaps * gaps;
            }
            let mut near = distances.simd_le(limit * 1.001).to_bitmask();
            while near != 0 {
                let (to, b) = sorted[start + near.trailing_zeros() as usize];
                let distance: i64 = (0..3).map(|axis| (from[axis] - to[axis]).pow(2)).sum();
                links.push((distance as u128) << 64 | (a.min(b) as u128) << 32 | a.max(b) as u128);
                near &= near - 1;
            }
            start += LANES;
        }
    });
    let is_usual = (count + 1..=4 * count).contains(&links.len());
    let (closest, next, _) = is_usual.then(|| links.select_nth_unstable(count))?;
    let ends = |&link: &u128| [(link >> 32) as u32 as usize, link as u32 as usize];
    let pairs: Vec<Pair> = closest.iter().map(ends).collect();
    largest_three(&groups(points.len(), &pairs)).filter(|_| *next >> 64 <= limit as u128)
}

fn part2(points: &[Position]) -> Option<i128> {
    let (_, [a, b]) = last_link(points, groups)?;
    Some(i128::from(points[a][0]) * i128::from(points[b][0]))
}

/// Each item has a parent in its group that is no higher than itself, and the lowest stands for all.
fn groups(count: usize, pairs: &[Pair]) -> Vec<usize> {
    let mut parents = Vec::from_iter(0..count);
    for &[mut a, mut b] in pairs {
        while parents[a] != parents[b] {
            let (low, high) = if parents[a] < parents[b] { (a, b) } else { (b, a) };
            (a, b) = (low, parents[high]);
            parents[high] = parents[low];
        }
    }
    (0..count).for_each(|item| parents[item] = parents[parents[item]]);
    parents
}
