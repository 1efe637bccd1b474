//! Rows of springs with some of them hidden, so that each has an arrangement.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::{Row, total};
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(1000).max(3), |_| {
        loop {
            let damaged = rng.range(35..=70);
            let springs: String = (0..rng.range(8..=20))
                .map(|_| if rng.chance(damaged) { '#' } else { '.' })
                .collect();
            let runs = springs.split('.').map(|run| run.len() as u32);
            let runs = runs.filter(|&run| run > 0).collect_vec();
            if (2..=6).contains(&runs.len()) {
                let hidden = rng.range(45..=85);
                let pattern =
                    springs.chars().map(|cell| if rng.chance(hidden) { '?' } else { cell });
                let pattern: String = pattern.collect();
                let row = Row { pattern: &pattern, runs };
                // This keeps the sum within 64 bits.
                let fits = total(std::slice::from_ref(&row), 5).is_ok_and(|ways| ways < 1 << 41);
                if fits && pattern.contains('?') {
                    return format!("{pattern} {}", row.runs.iter().join(","));
                }
            }
        }
    })
}
