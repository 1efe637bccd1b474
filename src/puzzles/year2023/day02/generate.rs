//! Games whose counts lie around the limits.

use advent_runner::toolkit::{Rng, Scale};

use super::COLOURS;
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(100).max(3), |index| {
        let most = rng.pick(&[8, 12, 13, 14, 15, 20]);
        let mut draws: Vec<String> = Vec::new();
        let count = rng.range(3..=6);
        while draws.len() < count || !COLOURS.iter().all(|colour| draws.concat().contains(colour)) {
            let mut cubes = COLOURS.map(|colour| format!("{} {colour}", rng.range(1..=most)));
            rng.shuffle(&mut cubes);
            draws.push(cubes[..rng.pick(&[1, 2, 2, 3, 3])].join(", "));
        }
        format!("Game {}: {}", index + 1, draws.join("; "))
    })
}
