//! Beacon exclusion zone: what the sensors' diamonds cover, and the one point that they do not.
//!
//! In the coordinates `u = x + y` and `v = x - y`, a diamond is a square. Between two neighbouring
//! sides of squares in `u`, the same squares are in the way throughout, and the gaps between them in
//! `v` are rectangles. That finds every uncovered point, on an edge or in a corner too.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::ranges::merged;

const ROW: Param<i64> = Param::new("row", 2_000_000);
const LIMIT: Param<u64> = Param::new("limit", 4_000_000);

pub fn solution() -> impl Solution {
    Solver::new(2022, 15, parse).param(ROW).param(LIMIT).part1(part1).part2(part2).cases(cases::ALL)
}

/// Wide enough for any sum of a few 64-bit coordinates.
type Position = (i128, i128);
/// The two ends of a range.
type Span = (i128, i128);

#[derive(Clone, Copy)]
struct Sensor {
    at: Position,
    beacon: Position,
}

fn distance(a: Position, b: Position) -> i128 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

impl Sensor {
    fn reach(&self) -> i128 {
        distance(self.at, self.beacon)
    }
}

fn parse(input: &str) -> Result<Vec<Sensor>> {
    let position = |line: &mut Scanner, lead| -> Result<Position> {
        Ok((line.integer_after::<i64>(lead)?.into(), line.integer_after::<i64>(", y=")?.into()))
    };
    parse_lines(input, |line| {
        Ok(Sensor {
            at: position(line, "Sensor at x=")?,
            beacon: position(line, ": closest beacon is at x=")?,
        })
    })
}

/// The first and last column of each covered stretch of a row, from the left.
fn stretches(sensors: &[Sensor], row: i128) -> Vec<Span> {
    let spans =
        sensors.iter().map(|sensor| (sensor.at.0, sensor.reach() - (sensor.at.1 - row).abs()));
    merged(spans.filter(|&(_, half)| half >= 0).map(|(x, half)| (x - half, x + half)).collect())
}

fn beacons_in(sensors: &[Sensor], row: i128) -> usize {
    sensors.iter().map(|sensor| sensor.beacon).filter(|beacon| beacon.1 == row).unique().count()
}

fn part1(sensors: &[Sensor], params: &Params) -> i128 {
    let row = params.get(&ROW).into();
    let covered: i128 = stretches(sensors, row).iter().map(|(first, last)| last + 1 - first).sum();
    // Each beacon is covered, by its own sensor.
    covered - beacons_in(sensors, row) as i128
}

fn part2(sensors: &[Sensor], params: &Params) -> Result<i128> {
    match uncovered(sensors, params.get(&LIMIT).into())[..] {
        [(x, y)] => Ok(x * 4_000_000 + y),
        [] => Err(Error::new("there is no gap: the sensors cover the whole square")),
        [a, b, ..] => Err(Error::new(format!(
            "there are several gaps, such as {a:?} and {b:?}; an example needs its `limit` parameter"
        ))),
    }
}

/// The uncovered points of the square from 0 to `limit`; if there are several, at least two of them.
fn uncovered(sensors: &[Sensor], limit: i128) -> Vec<Position> {
    let square = |sensor: &Sensor| {
        [sensor.at.0 - sensor.at.1, sensor.at.0 + sensor.at.1]
            .map(|centre| (centre - sensor.reach(), centre + sensor.reach() + 1))
    };
    let squares = sensors.iter().map(square).sorted_unstable().collect_vec();
    let sides = squares.iter().flat_map(|&[_, (start, end)]| [start, end]);
    let sides = sides.filter(|u| (0..=2 * limit).contains(u));
    let (mut found, mut gaps, mut until) = (Vec::new(), Vec::new(), 0);
    for (u, u_end) in sides.chain([0, 2 * limit + 1]).sorted_unstable().dedup().tuple_windows() {
        let points = |&gap: &Span| points_in((u, u_end - 1), gap, limit).take(2);
        // While the squares that made the last gaps go on, new squares can only narrow those.
        if u_end > until || gaps.iter().flat_map(points).next().is_some() {
            (gaps, until) = gaps_at(&squares, u, limit);
            found.extend(gaps.iter().flat_map(points));
        }
        if found.len() > 1 {
            break;
        }
    }
    found
}

/// The inclusive ranges of `v` that no square covers at `u`, and the `u` up to which none widens.
fn gaps_at(squares: &[[Span; 2]], u: i128, limit: i128) -> (Vec<Span>, i128) {
    let (mut gaps, mut v, mut until) = (Vec::new(), -limit, i128::MAX);
    for &[(start, end), (u_start, u_end)] in squares {
        if end > v && (u_start..u_end).contains(&u) {
            gaps.extend((start > v).then_some((v, start - 1)));
            (v, until) = (end, until.min(u_end));
        }
    }
    gaps.extend((v <= limit).then_some((v, limit)));
    (gaps, until)
}

/// The points of the square whose `u` and `v` are in these inclusive ranges.
fn points_in((u0, u1): Span, (v0, v1): Span, limit: i128) -> impl Iterator<Item = Position> {
    // These are exactly the columns in which each lower bound on y is at most each upper bound.
    let first = ((u0 + v0 + 1) >> 1).max(u0 - limit).max(v0).max(0);
    let last = ((u1 + v1) >> 1).min(v1 + limit).min(u1).min(limit);
    (first..=last).flat_map(move |x| {
        ((u0 - x).max(x - v1).max(0)..=(u1 - x).min(x - v0).min(limit)).map(move |y| (x, y))
    })
}
