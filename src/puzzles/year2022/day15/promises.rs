//! Sensors that each report their one nearest beacon, in the layout that real inputs share.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{LIMIT, ROW, Sensor, beacons_in, distance, parse, stretches, uncovered};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "Sensor at x=~, y=~: closest beacon is at x=~, y=~")?;
    let sensors = parse(input)?;
    promises.always(report_nearest(&sensors), "each sensor reports its one nearest beacon")?;
    promises.usually(are_apart(&sensors), "each sensor has a place to itself")?;
    let mut places = sensors.iter().flat_map(|sensor| [sensor.at, sensor.beacon]);
    let are_near = places.all(|(x, y)| x.abs().max(y.abs()) <= 20_000_000);
    promises.usually(are_near, "coordinates are within 20 million of zero")?;
    if promises.part() == Part::One {
        let is_plain = is_plain_row(&sensors, promises.param(&ROW).into());
        return promises.usually(is_plain, "the row has one covered stretch, with one beacon");
    }
    let limit = promises.param(&LIMIT).into();
    let is_inside = |&(x, y): &(i128, i128)| x.min(y) > 0 && x.max(y) < limit;
    promises.usually(uncovered(&sensors, limit).iter().all(is_inside), "the gap is not on an edge")
}

pub fn report_nearest(sensors: &[Sensor]) -> bool {
    sensors.iter().cartesian_product(sensors).all(|(sensor, other)| {
        other.beacon == sensor.beacon || distance(sensor.at, other.beacon) > sensor.reach()
    })
}

pub fn are_apart(sensors: &[Sensor]) -> bool {
    sensors.iter().all(|sensor| sensor.reach() > 0)
        && sensors.iter().map(|sensor| sensor.at).all_unique()
}

/// Whether the row's answer is the distance between its ends, which many solvers take it to be.
pub fn is_plain_row(sensors: &[Sensor], row: i128) -> bool {
    stretches(sensors, row).len() == 1 && beacons_in(sensors, row) == 1
}
