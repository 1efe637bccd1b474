//! Points scattered through a cube, far enough apart that squared distances pass 32 bits.

use advent_runner::toolkit::{Rng, Scale};

use super::MAX_POINTS;
use crate::puzzles::common::generate::lines;

/// This many points have just over a thousand pairs.
const CROWD: usize = 46;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(1000).clamp(CROWD + 5, MAX_POINTS);
    // A thousand links would make a few scattered points all one group. They stand in three
    // corners instead: a crowd that uses up every turn, and two groups that are as dense or denser.
    let few = (count - CROWD - 5) / 4;
    let cubes = match count {
        ..700 => vec![
            (count - 2 * few - 5, [0, 0, 0], 19_999),
            (few + 3, [80_000, 0, 0], 3000 + 80 * few as i64),
            (few + 2, [0, 80_000, 0], 3000 + 80 * few as i64),
        ],
        _ => vec![(count, [0; 3], 99_999)],
    };
    let mut points = Vec::new();
    for (count, corner, side) in cubes {
        points.extend((0..count).map(|_| corner.map(|low| low + rng.range(0..=side))));
    }
    rng.shuffle(&mut points);
    lines(count, |index| points[index].map(|value| value.to_string()).join(","))
}
