//! Two starting squares. There is nothing here to grow.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, _scale: Scale) -> String {
    lines(2, |index| format!("Player {} starting position: {}", index + 1, rng.range(1..=10)))
}
