//! Commands that never lift the submarine above the surface. Up to real size, answers fit in 32 bits.

use advent_runner::toolkit::{Rng, Scale};

use super::parse;
use super::promises::fits_32_bits;
use crate::puzzles::common::generate::{first_solvable, lines};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    first_solvable(
        || commands(rng, scale),
        |input| scale > Scale::REAL || parse(input).is_ok_and(|commands| fits_32_bits(&commands)),
    )
}

fn commands(rng: &mut Rng, scale: Scale) -> String {
    let mut aim = 0;
    lines(scale.of(1000).max(5), |_| {
        let amount: i64 = rng.range(1..=9);
        let (command, turn) = match rng.range(0..=4) {
            0 | 1 => ("forward", 0),
            2 if amount <= aim => ("up", -amount),
            _ => ("down", amount),
        };
        aim += turn;
        format!("{command} {amount}")
    })
}
