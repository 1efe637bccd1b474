//! Commands that never lift the submarine above the surface. Up to real size, answers fit in 32 bits.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, part2};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let make = || {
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
    };
    first_solvable(make, |input| scale > Scale::REAL || fits_32_bits(input))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "(forward|down|up) %")?;
    let mut aim = 0;
    for (forward, down) in parse(input)? {
        aim += down;
        let amount = forward + down.abs();
        promises.usually((1..=9).contains(&amount), "amounts are from 1 to 9")?;
        promises.usually(aim >= 0, "the submarine never rises above the surface")?;
    }
    promises.usually(fits_32_bits(input), "the answers fit in a signed 32-bit number")
}

fn fits_32_bits(input: &str) -> bool {
    parse(input).and_then(|it| part2(&it)).is_ok_and(|answer| i32::try_from(answer).is_ok())
}

fn notes() -> String {
    "Rising above the surface can make an answer negative. An amount must fit in 32 bits.".into()
}
