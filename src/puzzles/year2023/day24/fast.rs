//! Part one in floating point, where rounding cannot matter, and the throw tried in 128 bits.
//!
//! Each stone is in the area for one span of time, so a crossing counts if the one stone's time is
//! in its span and the other's is not negative. The least of those three margins is worked out in
//! doubles. With positions up to `P` and speeds up to `V`, the terms that decide a close margin are
//! under `8 P V` and are rounded a few times, so one beyond `P V / 2^44` has the right sign. A stone
//! with any closer margin is counted exactly.

use advent_runner::{Fast, Params};

use super::{HIGH, LOW, MAX_STONES, Stone, crossings, solve};
use crate::puzzles::common::vector::vectorised;

/// Up to these, differences of positions and products of speeds are exact.
const MAX_POSITION: u64 = 1 << 51;
const MAX_SPEED: u64 = 1 << 25;

pub fn solver() -> Fast<Vec<Stone>> {
    Fast::parsed().part1(part1).part2(part2)
}

fn part1(stones: &[Stone], params: &Params) -> Option<usize> {
    let (low, high) = (params.get(&LOW), params.get(&HIGH));
    let (mut farthest, mut fastest) = (low.unsigned_abs().max(high.unsigned_abs()), 0);
    for Stone { position: [x, y, _], velocity: [vx, vy, _] } in stones {
        farthest = farthest.max(x.unsigned_abs()).max(y.unsigned_abs());
        fastest = fastest.max(vx.unsigned_abs()).max(vy.unsigned_abs());
    }
    if stones.len() > MAX_STONES || farthest > MAX_POSITION || fastest > MAX_SPEED {
        return None;
    }
    let doubt = farthest as f64 * fastest as f64 / (1_u64 << 44) as f64;
    let path = |&Stone { position: [x, y, _], velocity: [vx, vy, _] }: &Stone| [x, y, vx, vy];
    let paths: Vec<[f64; 4]> = stones.iter().map(|stone| path(stone).map(|it| it as f64)).collect();
    let mut total = 0;
    for (index, &path) in paths.iter().enumerate() {
        let Some(span) = time_inside(path, low as f64, high as f64) else { continue };
        total += match vectorised!(_ => compare(path, span, &paths[..index], doubt)) {
            (sure, possible) if sure == possible => sure,
            _ => crossings(&stones[index], &stones[..index], low, high),
        };
    }
    Some(total)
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

/// How many of the `others` surely cross the path in time, and how many possibly do.
#[inline(always)]
fn compare(path: [f64; 4], span: [f64; 2], others: &[[f64; 4]], doubt: f64) -> (usize, usize) {
    let ([x, y, vx, vy], [first, last], mut sure, mut possible) = (path, span, 0, 0);
    for &[other_x, other_y, wx, wy] in others {
        let (dx, dy) = (other_x - x, other_y - y);
        let scale = vx * wy - vy * wx;
        let (sign, scale) = (1_f64.copysign(scale), scale.abs());
        let (time, other_time) = (sign * (dx * wy - dy * wx), sign * (dx * vy - dy * vx));
        let (early, late) = (time - first * scale, last * scale - time);
        let margin = if early < late { early } else { late };
        let margin = if margin < other_time { margin } else { other_time };
        sure += usize::from((scale != 0.0) & (margin > doubt));
        possible += usize::from((scale != 0.0) & (margin >= -doubt));
    }
    (sure, possible)
}

fn part2(stones: &[Stone]) -> Option<i128> {
    let rock = solve(stones).ok()?.map(|value| i128::try_from(value).unwrap_or(i128::MAX));
    let hits = |stone: &Stone| {
        let gap = |axis: usize| i128::from(stone.position[axis]) - rock[axis];
        let gain = |axis: usize| rock[3 + axis] - i128::from(stone.velocity[axis]);
        let agree = |a, b| gap(a) * gain(b) == gap(b) * gain(a);
        agree(0, 1) && agree(1, 2) && agree(2, 0) && (0..3).any(|axis| gap(axis) * gain(axis) > 0)
    };
    // A gap is then under 2^64 and a gain under 2^61, so their products fit.
    let is_narrow = rock.iter().all(|value| value.unsigned_abs() < 1 << 60);
    (is_narrow && stones.iter().all(hits)).then(|| rock[..3].iter().sum())
}
