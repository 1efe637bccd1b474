//! The exact count for a garden whose border and whose row and column through `S` are clear.
//!
//! A shortest walk can then enter every tile at the point nearest to `S`, and get there without a
//! detour. So there are only nine kinds of tile, each needs one search, and what is left is to
//! count the tiles in which a plot at a given distance from the entry is within reach.

use advent_runner::toolkit::Point;

use super::{Garden, ROCK, RingSizes};
use crate::puzzles::common::bordered::Bordered;

pub fn has_lanes(Garden { map, start }: &Garden) -> bool {
    let is_clear =
        |row: &[u8]| [0, start.x as usize, row.len() - 1].iter().all(|&x| row[x] != ROCK);
    map.rows().enumerate().all(|(y, row)| {
        let is_lane = [0, start.y as usize, map.height() - 1].contains(&y);
        if is_lane { !row.contains(&ROCK) } else { is_clear(row) }
    })
}

/// For the tiles before, level with and after the first on one axis: the coordinate of the entry,
/// the steps to the nearest such entry, and the steps from each tile to the next.
fn entries(start: i32, size: usize) -> [(i32, i32, Option<i128>); 3] {
    let (last, stride) = (size as i32 - 1, Some(size as i128));
    [(last, start + 1, stride), (start, 0, None), (0, last + 1 - start, stride)]
}

pub fn count(Garden { map, start }: &Garden, steps: u64, ring_sizes: RingSizes) -> i128 {
    let (bordered, mut total) = (Bordered::new(map, ROCK), 0);
    for (x, steps_across, across) in entries(start.x, map.width()) {
        for (y, steps_down, down) in entries(start.y, map.height()) {
            let left = i128::from(steps) - i128::from(steps_across + steps_down);
            for (&plots, distance) in ring_sizes(&bordered, Point::new(x, y)).iter().zip(0..) {
                total += plots as i128 * tiles(left - distance, across, down);
            }
        }
    }
    total
}

/// The ways to take whole strides along each axis that has one, and have an even number of the
/// `left` steps to spare.
pub fn tiles(left: i128, across: Option<i128>, down: Option<i128>) -> i128 {
    // After one stride or none on each axis, the rest come in pairs, which keep the parity.
    let mut total = 0;
    for x in [Some(0), across] {
        for y in [Some(0), down] {
            let (Some(x), Some(y)) = (x, y) else { continue };
            let spare = left - x - y;
            if spare < 0 || spare % 2 == 1 {
                continue;
            }
            let half = spare / 2;
            // The limit on steps makes this fit, and division in 128 bits is slow.
            let places = |stride: i128| i128::from(half as u64 / stride as u64 + 1);
            total += match (across, down) {
                (Some(x), Some(y)) if x == y => places(x) * (places(x) + 1) / 2,
                (Some(x), Some(y)) => floor_sum(places(x), y, x, half % x + y),
                (Some(stride), None) | (None, Some(stride)) => places(stride),
                (None, None) => 1,
            };
        }
    }
    total
}

/// The sum of `(slope * i + offset) / divisor` for `i` in `0..count`, in the manner of Euclid.
fn floor_sum(count: i128, divisor: i128, slope: i128, offset: i128) -> i128 {
    let whole = count * (count - 1) / 2 * (slope / divisor) + count * (offset / divisor);
    let (slope, top) = (slope % divisor, slope % divisor * count + offset % divisor);
    whole + if top < divisor { 0 } else { floor_sum(top / divisor, slope, divisor, top % divisor) }
}
