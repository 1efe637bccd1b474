//! Letters, figures and words, some of which overlap or are cut short.

use advent_runner::toolkit::{Rng, Scale};

use super::WORDS;
use crate::puzzles::common::generate::{lines, word};

const TRAPS: [&str; 12] = [
    "oneight",
    "twone",
    "threeight",
    "fiveight",
    "sevenine",
    "eightwo",
    "eighthree",
    "nineight",
    "ninine",
    "fone",
    "thre",
    "sseven",
];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(1000).max(3), |_| {
        let mut pieces = vec![rng.range(1..=9).to_string()];
        for _ in 0..rng.range(0..=9) {
            pieces.push(match rng.range(0..=9) {
                0 | 1 => rng.range(1..=9).to_string(),
                2..=4 => rng.pick(&WORDS).to_owned(),
                5 => rng.pick(&TRAPS).to_owned(),
                _ => word(rng.range(0..=99_999_999), rng.range(1..=6), b'a'),
            });
        }
        rng.shuffle(&mut pieces);
        pieces.concat().replace("zero", "hero")
    })
}
