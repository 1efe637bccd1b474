//! A sea floor that mostly falls. It has level stretches, and starts just short of 100, so that
//! depths compared as text go wrong.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut depth: i64 = rng.range(80..=99);
    lines(scale.of(2000).max(6), |_| {
        if rng.chance(90) {
            depth = (depth + rng.range(-8..=16)).max(1);
        }
        depth.to_string()
    })
}
