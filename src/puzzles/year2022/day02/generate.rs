//! Random rounds.

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    lines(2500 * scale, |_| {
        format!("{} {}", rng.pick(&['A', 'B', 'C']), rng.pick(&['X', 'Y', 'Z']))
    })
}
