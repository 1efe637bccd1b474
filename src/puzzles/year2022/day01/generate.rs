//! Groups in which fewer items are larger.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut group = || {
        let items: usize = rng.range(1..=15);
        lines(items, |_| rng.range(1000..=(100_000 / items).min(70_000)).to_string())
    };
    (0..250 * scale).map(|_| group()).join("\n")
}
