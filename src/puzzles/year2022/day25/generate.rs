//! Positive numbers of up to twenty digits.

use advent_runner::toolkit::{Rng, Scale};

use super::DIGITS;
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(120).max(3), |_| {
        let length: usize = rng.range(1..=20);
        (0..length)
            .map(|place| char::from(rng.pick(&DIGITS[if place == 0 { 3 } else { 0 }..])))
            .collect()
    })
}
