//! Sensors that cover all of the square but one point, each reporting its one nearest beacon. Two of
//! them report the same beacon in part one's row, which is covered in one stretch.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{Position, Sensor, beacons_in, distance, parse, stretches, uncovered};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);
const ROW: i128 = 2_000_000;
const LIMIT: i128 = 4_000_000;
/// About one try in ten covers the square with this few sensors. Most others would take hundreds.
const MAX_COVER: usize = 36;

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(28);
    let is_usual = |all: &[Sensor]| is_plain_row(all, ROW) && report_nearest(all) && are_apart(all);
    let (mut sensors, gap) = loop {
        if let Some(found) = cover(rng, count < 14).filter(|(sensors, _)| is_usual(sensors)) {
            break found;
        }
    };
    while sensors.len() < count {
        sensors.extend(place((rng.range(0..=LIMIT), rng.range(0..=LIMIT)), &sensors, None, gap));
    }
    rng.shuffle(&mut sensors);
    let line = |Sensor { at: (x, y), beacon: (bx, by) }| {
        format!("Sensor at x={x}, y={y}: closest beacon is at x={bx}, y={by}\n")
    };
    sensors.into_iter().map(line).collect()
}

/// Sensors that leave one gap, and that gap, unless it takes too many. For a small input, the first
/// four are far enough out to cover the square alone.
fn cover(rng: &mut Rng, is_small: bool) -> Option<(Vec<Sensor>, Position)> {
    let (least, most): (i128, i128) =
        if is_small { (1_850_000, 2_100_000) } else { (300_000, 400_000) };
    let mut coordinate = || rng.range(500_000..=3_500_000);
    let gap: Position = (coordinate(), coordinate());
    // Four sensors on the gap's diagonals just miss it, and have their beacons on the far side.
    let mut sensors = Vec::from([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(dx, dy)| {
        let half = rng.range(least..=most);
        let (at, along) =
            ((gap.0 + dx * half, gap.1 + dy * half), half + rng.range(-50_000..=50_000_i128));
        Sensor { at, beacon: (at.0 + dx * along, at.1 + dy * (2 * half - 1 - along)) }
    }));
    let is_covered = |sensor: &Sensor, point| distance(sensor.at, point) <= sensor.reach();
    let in_row = if is_small {
        // The sensor that covers an end of the row has its beacon there instead.
        let &(first, last) = stretches(&sensors, ROW).first()?;
        let end = (rng.pick(&[first, last]), ROW);
        sensors.iter_mut().find(|sensor| is_covered(sensor, end))?.beacon = end;
        end
    } else {
        // An uncovered point may become a beacon, since no sensor so far would have seen it.
        let is_open = |point| !sensors.iter().any(|sensor| is_covered(sensor, point));
        let mut points = std::iter::repeat_with(|| (rng.range(-4 * most..=LIMIT + 4 * most), ROW));
        points.find(|&point| point != gap && is_open(point))?
    };
    while sensors.iter().filter(|sensor| sensor.beacon == in_row).count() < 2 {
        let spread = 400_000 >> rng.range(0..=8_u32);
        let at = (in_row.0 + rng.range(-spread..=spread), ROW + rng.range(1..=spread));
        let sensor = place(at, &sensors, Some(in_row), gap);
        sensors.extend(sensor.filter(|sensor| sensor.beacon == in_row));
    }
    while let Some(open) = uncovered(&sensors, LIMIT).into_iter().find(|&point| point != gap) {
        if sensors.len() == MAX_COVER {
            return None;
        }
        let near = |rng: &mut Rng| {
            let spread = 1_200_000 >> rng.pick(&[0, 0, 0, 1, 1, 2, 4, 8, 12, 24]);
            (open.0 + rng.range(-spread..=spread), open.1 + rng.range(-spread..=spread))
        };
        let tries =
            (0..60).map(|_| near(rng)).filter_map(|at| place(at, &sensors, Some(open), gap));
        sensors.extend(tries.filter(|sensor| is_covered(sensor, open)).max_by_key(Sensor::reach));
    }
    Some((sensors, gap))
}

/// A sensor at `at`, if it has one nearest beacon, known or `new`, and does not reach the gap.
fn place(at: Position, others: &[Sensor], new: Option<Position>, gap: Position) -> Option<Sensor> {
    let beacons = others.iter().map(|sensor| sensor.beacon).chain(new);
    let nearest = beacons.min_set_by_key(|&beacon| distance(at, beacon));
    let beacon = nearest.into_iter().all_equal_value().ok()?;
    Some(Sensor { at, beacon }).filter(|sensor| sensor.reach() < distance(at, gap))
}

/// Sensors that each report their one nearest beacon, in the layout that real inputs share.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "Sensor at x=~, y=~: closest beacon is at x=~, y=~")?;
    let sensors = parse(input)?;
    promises.always(report_nearest(&sensors), "each sensor reports its one nearest beacon")?;
    promises.usually(are_apart(&sensors), "each sensor has a place to itself")?;
    let mut places = sensors.iter().flat_map(|sensor| [sensor.at, sensor.beacon]);
    let are_near = places.all(|(x, y)| x.abs().max(y.abs()) <= 20_000_000);
    promises.usually(are_near, "coordinates are within 20 million of zero")?;
    if promises.part() == Part::One {
        let is_plain = is_plain_row(&sensors, promises.param(&super::ROW).into());
        return promises.usually(is_plain, "the row has one covered stretch, with one beacon");
    }
    let limit = promises.param(&super::LIMIT).into();
    let is_inside = |&(x, y): &(i128, i128)| x.min(y) > 0 && x.max(y) < limit;
    promises.usually(uncovered(&sensors, limit).iter().all(is_inside), "the gap is not on an edge")
}

fn report_nearest(sensors: &[Sensor]) -> bool {
    sensors.iter().cartesian_product(sensors).all(|(sensor, other)| {
        other.beacon == sensor.beacon || distance(sensor.at, other.beacon) > sensor.reach()
    })
}

fn are_apart(sensors: &[Sensor]) -> bool {
    sensors.iter().all(|sensor| sensor.reach() > 0)
        && sensors.iter().map(|sensor| sensor.at).all_unique()
}

/// Whether the row's answer is the distance between its ends, which many solvers take it to be.
fn is_plain_row(sensors: &[Sensor], row: i128) -> bool {
    stretches(sensors, row).len() == 1 && beacons_in(sensors, row) == 1
}

fn notes() -> String {
    format!(
        "The parameters are `row` ({ROW}) and `limit` ({LIMIT}); the puzzle's example needs \
         `--param row=10 --param limit=20`. Part 2's gap may be on an edge, though never in a \
         generated input. No gap, or several, is an error. A number has at most 64 bits."
    )
}
