//! Cups, combs and shelves, each set in the way of the sand that gets past those above. As in real
//! inputs, lines repeat and are drawn in all four directions.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::{SOURCE_X, parse, pour};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let depth = scale.side(170).max(24) as i64;
    let make = || {
        let (mut paths, mut stream) = (Vec::new(), SOURCE_X);
        for y in ((depth / 2).min(22)..depth).step_by(11) {
            let others = (0..depth / 60)
                .map(|_| SOURCE_X + rng.range(-y / 2..=y / 2).max(-400))
                .collect_vec();
            paths.extend([stream].into_iter().chain(others).map(|x| shape(rng, x, y)));
            let escape = parse(&paths.concat())
                .ok()
                .and_then(|cave| Some(cave.point(*pour(&cave, false, |_| ())?.last()?)));
            stream = SOURCE_X + escape.map_or(0, |point| i64::from(point.x));
        }
        let mut lines = paths
            .iter()
            .flat_map(|path| vec![path.as_str(); rng.range(1..=scale.side(6).clamp(2, 6))])
            .collect_vec();
        rng.shuffle(&mut lines);
        lines.concat()
    };
    first_solvable(make, |input| {
        parse(input).is_ok_and(|cave| pour(&cave, false, |_| ()).is_some())
    })
}

/// A base in row `y` around column `x`, with teeth standing on it.
fn shape(rng: &mut Rng, x: i64, y: i64) -> String {
    let (left, right) = (x - rng.range(2..=8_i64), x + rng.range(2..=8_i64));
    let teeth = match rng.range(0..=2) {
        0 => Vec::new(),
        1 => vec![left, right],
        _ => (left..=right).step_by(2).collect(),
    };
    let teeth = teeth.into_iter().flat_map(|x| [(x, y), (x, y - rng.range(1..=8_i64)), (x, y)]);
    let corners = [(left, y)].into_iter().chain(teeth).chain([(right, y)]).dedup();
    let mut corners = corners.collect_vec();
    if rng.chance(50) {
        corners.reverse();
    }
    corners.iter().map(|(x, y)| format!("{x},{y}")).join(" -> ") + "\n"
}
