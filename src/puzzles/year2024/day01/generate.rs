//! Five-digit numbers, a few of which recur in both columns.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let common: Vec<u32> = (0..=scale.of(40)).map(|_| rng.range(10_000..=99_999)).collect();
    let count = scale.of(1000).max(5);
    let mut number =
        |percent| if rng.chance(percent) { rng.pick(&common) } else { rng.range(10_000..=99_999) };
    lines(count, |_| format!("{}   {}", number(if count < 100 { 40 } else { 5 }), number(50)))
}
