//! Runs of cards whose winnings end with the run, which keeps the copies in the millions.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(200).max(4);
    let mut numbers = (1..=99).collect_vec();
    let mut left = 0;
    lines(count, |index| {
        left = if left == 0 { rng.range(12..=27).min(count - index - 1) } else { left - 1 };
        let matches = rng.range(0..=14).min(10).min(left);
        rng.shuffle(&mut numbers);
        let [winning, held] = [0..10, 10 - matches..35 - matches].map(|range| {
            let mut side = numbers[range].to_vec();
            rng.shuffle(&mut side);
            side.iter().map(|number| format!("{number:2}")).join(" ")
        });
        format!("Card {:3}: {winning} | {held}", index + 1)
    })
}
