//! Random motions that grow longer as they go.

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let count = 2000 * scale;
    lines(count, |index| {
        format!("{} {}", rng.pick(&['R', 'D', 'L', 'U']), rng.range(1..=2 + 18 * index / count))
    })
}
