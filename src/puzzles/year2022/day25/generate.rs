//! Positive numbers of up to twenty digits.

use advent_runner::toolkit::Rng;

use super::DIGITS;
use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    lines(120 * scale, |_| {
        let length: usize = rng.range(1..=20);
        (0..length)
            .map(|place| char::from(rng.pick(&DIGITS[if place == 0 { 3 } else { 0 }..])))
            .collect()
    })
}
