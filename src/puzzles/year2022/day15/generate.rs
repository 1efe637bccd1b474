//! Sensors that cover all of the square but one point, each reporting its one nearest beacon.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{Position, Sensor, distance, uncovered};

const LIMIT: i128 = 4_000_000;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let gap: Position = (rng.range(500_000..=3_500_000), rng.range(500_000..=3_500_000));
    // Four sensors on the gap's diagonals just miss it, and have their beacons on the far side.
    let mut sensors = Vec::from([(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(dx, dy)| {
        let half: i128 = rng.range(300_000..=400_000);
        let (at, along) =
            ((gap.0 + dx * half, gap.1 + dy * half), half + rng.range(-50_000..=50_000_i128));
        Sensor { at, beacon: (at.0 + dx * along, at.1 + dy * (2 * half - 1 - along)) }
    }));
    // An uncovered point may become a beacon, since no sensor so far would have seen it.
    while let Some(open) = uncovered(&sensors, LIMIT).into_iter().find(|&point| point != gap) {
        let near = |rng: &mut Rng| {
            let spread = 1_200_000 >> rng.pick(&[0, 0, 0, 1, 1, 2, 4, 8, 12, 24]);
            (open.0 + rng.range(-spread..=spread), open.1 + rng.range(-spread..=spread))
        };
        let tries =
            (0..60).map(|_| near(rng)).filter_map(|at| place(at, &sensors, Some(open), gap));
        sensors.extend(
            tries
                .filter(|sensor| distance(sensor.at, open) <= sensor.reach())
                .max_by_key(Sensor::reach),
        );
    }
    while sensors.len() < 28 * scale {
        sensors.extend(place((rng.range(0..=LIMIT), rng.range(0..=LIMIT)), &sensors, None, gap));
    }
    rng.shuffle(&mut sensors);
    let line = |Sensor { at: (x, y), beacon: (bx, by) }| {
        format!("Sensor at x={x}, y={y}: closest beacon is at x={bx}, y={by}\n")
    };
    sensors.into_iter().map(line).collect()
}

/// A sensor at `at`, if it has one nearest beacon and does not reach the gap.
fn place(
    at: Position,
    sensors: &[Sensor],
    new_beacon: Option<Position>,
    gap: Position,
) -> Option<Sensor> {
    let beacons = sensors.iter().map(|sensor| sensor.beacon).chain(new_beacon);
    let beacon = beacons
        .min_set_by_key(|&beacon| distance(at, beacon))
        .into_iter()
        .all_equal_value()
        .ok()?;
    Some(Sensor { at, beacon }).filter(|sensor| sensor.reach() < distance(at, gap))
}
