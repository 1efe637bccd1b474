//! Evenly spread points have their closest pairs within a distance that their density tells.
//!
//! Floats sift sixteen pairs at a time, and each pair that passes is measured exactly. Part two
//! links all that are within a distance, in any order, which leaves few groups to search from.

use advent_runner::{Fast, Params};
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{CONNECTIONS, MAX_CONNECTIONS, Pair, Point, Position, by_x, largest_three, last_link};
use crate::puzzles::common::vector::vectorised;

const BLOCK: usize = 48;

pub fn solver() -> Fast<Vec<Position>> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(points: &[Position], params: &Params) -> Option<u64> {
    let count = Some(params.get(&CONNECTIONS)).filter(|&count| count <= MAX_CONNECTIONS)?;
    let mut links = short_links(&by_x(points), count + count / 3).filter(|it| it.len() > count)?;
    largest_three(&groups(points.len(), links.select_nth_unstable(count).0))
}

fn part2(points: &[Position]) -> Option<i128> {
    let sorted = by_x(points);
    let group_of = groups(points.len(), &short_links(&sorted, 3 * points.len())?);
    let (_, [a, b]) = last_link(&sorted, group_of).ok()??;
    Some(i128::from(points[a][0]) * i128::from(points[b][0]))
}

/// A link is its squared distance above two indices of 14 bits.
fn ends(&link: &u64) -> Pair {
    [link >> 14, link].map(|index| index as usize % (1 << 14))
}

/// All the links up to the length at which evenly spread points have about `count`.
fn short_links(sorted: &[Point], count: usize) -> Option<Vec<u64>> {
    // Coordinates of 17 bits are exact as floats, and their squared distances fit 36 bits.
    let side = sorted.iter().flat_map(|(point, _)| point.map(|value| value as u64)).max()?;
    let side = (side < 1 << 17 && sorted.len() <= 1 << 14).then_some(side as f32)?;
    let reach = side * (0.48 * count as f32 / sorted.len().pow(2) as f32).cbrt();
    let (limit, mut links) = (reach * reach, Vec::with_capacity(2 * count));
    let axes: [Vec<f32>; 3] = [0, 1, 2].map(|axis| {
        sorted.iter().map(|(point, _)| point[axis] as f32).chain([f32::INFINITY; BLOCK]).collect()
    });
    // Each point's place, the start of a block, and the set of those in it that are near.
    let (mut sets, mut kept) = (Vec::with_capacity(count), 0);
    vectorised!(simd => for at in 0..sorted.len() {
        let (mut start, own) = (at + 1, [axes[0][at], axes[1][at], axes[2][at]]);
        while axes[0][start] - own[0] <= reach + 1.0 && kept <= 3 * count {
            let mut near = 0;
            for lane in (0..BLOCK).step_by(16) {
                let mut distances = f32x16::splat(simd, 0.0);
                for (xs, own) in axes.iter().zip(own) {
                    let gaps = f32x16::from_slice(simd, &xs[start..][..BLOCK][lane..][..16]) - own;
                    distances += gaps * gaps;
                }
                near |= distances.simd_le(limit * 1.001).to_bitmask() << lane;
            }
            sets.truncate(kept);
            sets.push((at as u16, start as u16, near));
            (start, kept) = (start + BLOCK, kept + usize::from(near != 0));
        }
    });
    // Taking one from each set in turn needs no branch.
    while kept > 0 && links.len() <= 3 * count {
        for index in 0..std::mem::take(&mut kept) {
            let (at, start, near) = sets[index];
            let ((from, a), (to, b)) =
                (sorted[at as usize], sorted[start as usize + near.trailing_zeros() as usize]);
            let distance: i64 = (0..3).map(|axis| (from[axis] - to[axis]).pow(2)).sum();
            links.push((distance as u64) << 28 | (a.min(b) as u64) << 14 | a.max(b) as u64);
            sets[kept] = (at, start, near & (near - 1));
            kept += usize::from(!near.is_power_of_two());
        }
    }
    let is_complete = links.len() <= 3 * count;
    links.retain(|link| link >> 28 <= limit as u64);
    is_complete.then_some(links)
}

/// Each item has a parent in its group that is no higher than itself, and the lowest stands for all.
fn groups(count: usize, links: &[u64]) -> Vec<usize> {
    let mut parents = Vec::from_iter(0..count);
    for [mut a, mut b] in links.iter().map(ends) {
        while parents[a] != parents[b] {
            let (low, high) = if parents[a] < parents[b] { (a, b) } else { (b, a) };
            (a, b) = (low, parents[high]);
            parents[high] = parents[low];
        }
    }
    (0..count).for_each(|item| parents[item] = parents[parents[item]]);
    parents
}
