//! Random numbers with repeats, and one zero.

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let (count, reach) = (5000 * scale, 10_000 * scale as i64);
    let zero = rng.range(0..=count - 1);
    lines(count, |index| {
        if index == zero { 0 } else { rng.pick(&[-1, 1]) * rng.range(1..=reach - 1) }.to_string()
    })
}
