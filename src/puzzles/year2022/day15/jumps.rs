//! The same sweep in 32 bits, jumping as far as each cover lasts.
//!
//! At one `u`, a chain of overlapping squares covers the searched area from side to side. It goes on
//! doing so until one of its squares ends or the area grows wider than the chain, so the sweep goes
//! straight there. Where the chain has a gap, the sweep takes a single step.

use advent_runner::{Fast, Params};

use super::{LIMIT, ROW};
use crate::puzzles::common::exact::Exact;

/// Sums of a few coordinates of at most this size fit 32 bits.
const MAX_COORDINATE: i32 = 1 << 27;
/// Part one looks each beacon in its row up in a list.
const MAX_BEACONS: usize = 64;
/// Each stop of the sweep may look at every sensor, and an area that widens past many staggered
/// squares stops it at each of them. The plain form passes those at once.
const MAX_STOPS: usize = 512;

pub fn shortcut() -> Fast<Vec<Sensor>> {
    Fast::reading(read).part1(part1).part2(part2)
}

#[derive(Clone, Copy)]
pub struct Sensor {
    /// The first and last `u` and `v` of its square.
    u: (i32, i32),
    v: (i32, i32),
    beacon: (i32, i32),
}

#[inline]
fn coordinate(text: &mut Exact) -> Option<i32> {
    let sign = if text.eat(b"-") { -1 } else { 1 };
    text.number().filter(|&size| size <= MAX_COORDINATE).map(|size: i32| sign * size)
}

#[inline]
fn position(text: &mut Exact) -> Option<(i32, i32)> {
    let x = coordinate(text)?;
    text.expect(b", y=")?;
    Some((x, coordinate(text)?))
}

/// The sensors, in the order of their first `v`.
fn read(input: &str) -> Option<Vec<Sensor>> {
    let (mut text, mut sensors) = (Exact::new(input), Vec::with_capacity(input.len() / 64));
    while !text.is_done() {
        text.expect(b"Sensor at x=")?;
        let (x, y) = position(&mut text)?;
        text.expect(b": closest beacon is at x=")?;
        let beacon = position(&mut text)?;
        text.expect(b"\n")?;
        let reach = (x - beacon.0).abs() + (y - beacon.1).abs();
        let side = |centre: i32| (centre - reach, centre + reach);
        sensors.push(Sensor { u: side(x + y), v: side(x - y), beacon });
    }
    sensors.sort_unstable_by_key(|sensor| sensor.v.0);
    Some(sensors)
}

fn part1(sensors: &[Sensor], params: &Params) -> Option<i64> {
    let row = i32::try_from(params.get(&ROW)).ok()?;
    let row = (row.unsigned_abs() <= MAX_COORDINATE as u32).then_some(row)?;
    let (mut spans, mut beacons) = (Vec::with_capacity(sensors.len()), Vec::new());
    for &Sensor { u, v, beacon } in sensors {
        let (first, last) = ((u.0 - row).max(v.0 + row), (u.1 - row).min(v.1 + row));
        if first <= last {
            spans.push((first, last));
        }
        if beacon.1 == row && !beacons.contains(&beacon.0) {
            beacons.push(beacon.0);
        }
        if beacons.len() > MAX_BEACONS {
            return None;
        }
    }
    spans.sort_unstable_by_key(|span| span.0);
    let (mut covered, mut next) = (0, i32::MIN);
    for (first, last) in spans {
        covered += i64::from((last + 1 - first.max(next)).max(0));
        next = next.max(last + 1);
    }
    Some(covered - beacons.len() as i64)
}

fn part2(sensors: &[Sensor], params: &Params) -> Option<i64> {
    let limit = i32::try_from(params.get(&LIMIT)).ok().filter(|&limit| limit <= MAX_COORDINATE)?;
    let (mut u, mut found, mut stops_left) = (0, None, MAX_STOPS);
    while u <= 2 * limit {
        stops_left = stops_left.checked_sub(1)?;
        // The area's `v` runs from `-half` to `half`. It widens until `u` is `limit`.
        let half = u.min(2 * limit - u);
        let (mut v, mut until, mut lowest) = (-half, i32::MAX, i32::MAX);
        let mut rest = sensors.iter();
        while v <= half {
            let next =
                rest.find(|sensor| (sensor.v.1 >= v) & (sensor.u.0 <= u) & (u <= sensor.u.1));
            let start = next.map_or(half + 1, |sensor| sensor.v.0.min(half + 1));
            if v < start {
                // A point's `u` and `v` are both odd or both even.
                for v in (v + ((u ^ v) & 1)..start).step_by(2) {
                    if found.replace(((u + v) / 2, (u - v) / 2)).is_some() {
                        return None;
                    }
                }
                until = u;
            }
            let Some(sensor) = next else { break };
            (v, until, lowest) = (sensor.v.1 + 1, until.min(sensor.u.1), lowest.min(sensor.v.0));
        }
        let widest = (-lowest).min(v - 1);
        if u < limit && widest < limit {
            until = until.min(widest.max(u));
        }
        u = until + 1;
    }
    found.map(|(x, y)| i64::from(x) * 4_000_000 + i64::from(y))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_that_stops_at_each_of_many_sensors_is_declined() {
        // Each square has every `u` of the area but 0, so only the origin is uncovered.
        let staggered = |step: usize| {
            let mut input = String::new();
            for x in (0..=4_000_000).step_by(step) {
                let (y, beacon) = (4_000_001 - x, 8_000_001 - x);
                input +=
                    &format!("Sensor at x={x}, y={y}: closest beacon is at x={x}, y={beacon}\n");
            }
            part2(&read(&input).unwrap(), &Params::default())
        };
        assert_eq!(staggered(400_000), Some(0));
        assert_eq!(staggered(1000), None);
    }
}
