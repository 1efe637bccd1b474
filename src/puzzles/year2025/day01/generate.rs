//! Turns that often stop on zero, leave it either way and go round whole laps.

use advent_runner::toolkit::{Rng, Scale};

use super::{POSITIONS, START, Turn};
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let mut position = START;
    lines(scale.of(4400).max(6), |_| {
        let is_left = rng.chance(50);
        let rest = match rng.range(0..=19) {
            0 => 0,
            1..=5 if is_left => position,
            1..=5 => (POSITIONS - position) % POSITIONS,
            _ => rng.range(1..=99),
        };
        let laps = if rest == 0 || rng.chance(20) { rng.range(1..=9) } else { 0 };
        let steps = laps * POSITIONS + rest;
        position = Turn { is_left, steps }.apply(position);
        format!("{}{steps}", if is_left { 'L' } else { 'R' })
    })
}
