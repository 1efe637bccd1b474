//! Random ranges of the sections 1 to 99.

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut range = || {
        let (one, other): (u8, u8) = (rng.range(1..=99), rng.range(1..=99));
        format!("{}-{}", one.min(other), one.max(other))
    };
    lines(1000 * scale, |_| format!("{},{}", range(), range()))
}
