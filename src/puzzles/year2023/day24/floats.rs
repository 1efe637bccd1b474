//! Part one in floating point, where rounding cannot matter.
//!
//! Each stone is in the area for one span of time, so a crossing counts if the one stone's time is
//! in its span and the other's is not negative. The least of those three margins is worked out in
//! doubles. With positions up to `P` and speeds up to `V`, the terms that decide a close margin are
//! under `8 P V` and are rounded a few times, so one beyond `P V / 2^44` has the right sign. A stone
//! with any closer margin is counted exactly.

use advent_runner::{Params, Result};

use super::{HIGH, LOW, MAX_STONES, Stone, crossings};
use crate::puzzles::common::vector::vectorised;

/// Up to these, differences of positions and products of speeds are exact.
const MAX_POSITION: u64 = 1 << 51;
const MAX_SPEED: u64 = 1 << 25;
/// Stones are compared in whole blocks of this many, so that vector loops have no remainder.
const BLOCK: usize = 32;

pub fn part1(stones: &[Stone], params: &Params) -> Result<usize> {
    let (low, high) = (params.get(&LOW), params.get(&HIGH));
    let (mut farthest, mut fastest) = (low.unsigned_abs().max(high.unsigned_abs()), 0);
    for Stone { position: [x, y, _], velocity: [vx, vy, _] } in stones {
        farthest = farthest.max(x.unsigned_abs()).max(y.unsigned_abs());
        fastest = fastest.max(vx.unsigned_abs()).max(vy.unsigned_abs());
    }
    if stones.len() > MAX_STONES || farthest > MAX_POSITION || fastest > MAX_SPEED {
        return super::part1(stones, params);
    }
    let doubt = farthest as f64 * fastest as f64 / (1_u64 << 44) as f64;
    // Stones that have had no turn yet stand still, and so cross nothing.
    let column = vec![0.0; stones.len().next_multiple_of(BLOCK)];
    let (mut earlier, mut total) = ([column.clone(), column.clone(), column.clone(), column], 0);
    for (index, stone) in stones.iter().enumerate() {
        let Stone { position: [x, y, _], velocity: [vx, vy, _] } = *stone;
        let path = [x as f64, y as f64, vx as f64, vy as f64];
        if let Some(span) = time_inside(path, low as f64, high as f64) {
            let count = index.next_multiple_of(BLOCK);
            total += match vectorised!(_ => compare(path, span, &earlier, count, doubt)) {
                (sure, possible) if sure == possible => sure,
                _ => crossings(stone, &stones[..index], low, high),
            };
        }
        for term in 0..4 {
            earlier[term][index] = path[term];
        }
    }
    Ok(total)
}

/// The first and the last time in the area, which are the wrong way round if the path misses it.
fn time_inside(path: [f64; 4], low: f64, high: f64) -> Option<[f64; 2]> {
    let (mut first, mut last) = (0_f64, f64::INFINITY);
    for axis in 0..2 {
        let (at, speed) = (path[axis], path[2 + axis]);
        if speed != 0.0 {
            let (enter, leave) = if speed > 0.0 { (low, high) } else { (high, low) };
            (first, last) = (first.max((enter - at) / speed), last.min((leave - at) / speed));
        } else if at < low || at > high {
            return None;
        }
    }
    Some([first, last])
}

/// How many of the first `count` others surely cross the path in time, and how many possibly do.
#[inline(always)]
fn compare(
    [x, y, vx, vy]: [f64; 4],
    [first, last]: [f64; 2],
    [xs, ys, wxs, wys]: &[Vec<f64>; 4],
    count: usize,
    doubt: f64,
) -> (usize, usize) {
    let (xs, ys, wxs, wys) = (&xs[..count], &ys[..count], &wxs[..count], &wys[..count]);
    let (mut sure, mut possible, mut other) = (0, 0, 0);
    while other < count {
        let (dx, dy, wx, wy) = (xs[other] - x, ys[other] - y, wxs[other], wys[other]);
        let scale = vx * wy - vy * wx;
        let (sign, scale) = (1_f64.copysign(scale), scale.abs());
        let (time, other_time) = (sign * (dx * wy - dy * wx), sign * (dx * vy - dy * vx));
        let (early, late) = (time - first * scale, last * scale - time);
        let margin = if early < late { early } else { late };
        let margin = if margin < other_time { margin } else { other_time };
        sure += usize::from((scale != 0.0) & (margin > doubt));
        possible += usize::from((scale != 0.0) & (margin >= -doubt));
        other += 1;
    }
    (sure, possible)
}
