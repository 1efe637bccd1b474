//! Random motions that grow longer as they go.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(2000).max(8);
    lines(count, |index| {
        format!("{} {}", rng.pick(&['R', 'D', 'L', 'U']), rng.range(1..=2 + 18 * index / count))
    })
}
