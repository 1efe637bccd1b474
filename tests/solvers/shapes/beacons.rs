//! Sensors that leave a chosen point uncovered. Each one's beacon really is its only closest.

use itertools::{Itertools, iproduct};

use super::{Case, Dice, lines};

type Point = (i64, i64);

#[derive(Clone, Copy)]
struct Sensor {
    at: Point,
    beacon: Point,
}

impl Sensor {
    fn covers(self, point: Point) -> bool {
        distance(self.at, point) <= distance(self.at, self.beacon)
    }
}

fn distance(a: Point, b: Point) -> i64 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

pub fn sensors(dice: &mut Dice) -> Case {
    let large = dice.percent(15);
    let limit = if large { dice.int(1_000..=20_000) } else { dice.pick(&[0, 1, 3, 8, 20, 20, 33]) };
    let mut coordinate =
        || if dice.percent(30) { dice.pick(&[0, limit]) } else { dice.int(0..=limit) };
    let gap = (coordinate(), coordinate());
    let mut sensors = if large { quadrants(dice, gap, limit) } else { patchwork(dice, gap, limit) };
    match dice.index(16) {
        0 if sensors.len() > 1 => drop(sensors.pop()),
        1 => sensors.push(dice.pick(&sensors)),
        _ => {}
    }
    dice.shuffle(&mut sensors);

    let Sensor { at, beacon } = dice.pick(&sensors);
    let tip = at.1 + distance(at, beacon);
    let anywhere = dice.int(-limit..=2 * limit);
    let row = dice.pick(&[gap.1, beacon.1, beacon.1, at.1, tip, tip + 1, anywhere]);
    let input = lines(sensors.iter().map(|Sensor { at: (x, y), beacon }| {
        format!("Sensor at x={x}, y={y}: closest beacon is at x={}, y={}", beacon.0, beacon.1)
    }));
    Case { input, params: vec![("row".to_string(), row), ("limit".to_string(), limit)] }
}

/// Four distant sensors, each covering one quadrant around the gap.
fn quadrants(dice: &mut Dice, gap: Point, limit: i64) -> Vec<Sensor> {
    let least = dice.pick(&[limit + 1, 4_000_000, 3_000_000_000]);
    let sensor = |(sign_x, sign_y): Point| {
        let away = dice.int(least..=least + limit / 2);
        let at = (gap.0 + sign_x * away, gap.1 + sign_y * away);
        Sensor { at, beacon: (at.0 + sign_x * (2 * away - 1), at.1) }
    };
    iproduct!([-1, 1], [-1, 1]).map(sensor).collect()
}

/// Adds sensors at random until only the gap is left, starting afresh at a dead end.
fn patchwork(dice: &mut Dice, gap: Point, limit: i64) -> Vec<Sensor> {
    loop {
        let mut open = iproduct!(0..=limit, 0..=limit).filter(|&point| point != gap).collect_vec();
        let mut sensors = Vec::new();
        if dice.percent(40) {
            // Two sensors face each other across a diagonal corridor, which others must then plug.
            let (away, slope) = (limit / 2 + 2, dice.pick(&[-1, 1]));
            sensors.extend([away, -away].map(|away| {
                let at = (gap.0 + away, gap.1 + slope * away);
                Sensor { at, beacon: (at.0 + 2 * away - away.signum(), at.1) }
            }));
        }
        let spread = dice.pick(&[limit / 3 + 2, limit + 2]);
        for _ in 0..300 {
            open.retain(|&point| !sensors.iter().any(|sensor| sensor.covers(point)));
            if open.is_empty() && !sensors.is_empty() {
                return sensors;
            }
            let target = if open.is_empty() { (-2, -2) } else { dice.pick(&open) };
            let at = (target.0 + dice.int(-spread..=spread), target.1 + dice.int(-spread..=spread));
            let sensor = place(dice, &sensors, at, gap);
            sensors.extend(sensor.filter(|sensor| sensor.covers(target)));
        }
    }
}

/// A sensor that stops short of the gap, if one can stand here.
fn place(dice: &mut Dice, sensors: &[Sensor], at: Point, gap: Point) -> Option<Sensor> {
    let radius = distance(at, gap) - dice.pick(&[1, 1, 2]);
    let beacons = sensors.iter().map(|sensor| sensor.beacon).unique();
    let in_range = beacons.filter(|&beacon| distance(at, beacon) <= radius);
    let beacon = match in_range.min_set_by_key(|&beacon| distance(at, beacon))[..] {
        [beacon] => beacon,
        [] if radius > 0 => {
            let dx = dice.int(-radius..=radius);
            let beacon = (at.0 + dx, at.1 + (radius - dx.abs()) * dice.pick(&[-1, 1]));
            sensors.iter().all(|sensor| !sensor.covers(beacon)).then_some(beacon)?
        }
        _ => return None,
    };
    (beacon != at).then_some(Sensor { at, beacon })
}
