//! Random rounds.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(2500).max(3), |_| {
        format!("{} {}", rng.pick(&['A', 'B', 'C']), rng.pick(&['X', 'Y', 'Z']))
    })
}
