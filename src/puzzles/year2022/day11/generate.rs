//! Three to eight monkeys, one of whom squares. Larger inputs have more items.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::{parse::parse, short_game};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.side(8).clamp(3, 8);
    let make = || {
        let mut divisors = [2, 3, 5, 7, 11, 13, 17, 19];
        let (mut roles, mut ring) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
        [&mut divisors[..], &mut roles, &mut ring].into_iter().for_each(|list| rng.shuffle(list));
        let mut monkey = |number: usize| {
            // Even three monkeys get enough items for part two's answer to pass 32 bits.
            let items = scale.of(roles[(number + 3) % count] + 1).max(9 / count);
            let items = (0..items).map(|_| rng.range(50..=99)).join(", ");
            let operation = match roles[number] {
                0 => "* old".to_owned(),
                role if role <= count / 3 => format!("* {}", rng.pick(&[3, 5, 7, 11, 13, 17, 19])),
                _ => format!("+ {}", rng.range(1..=8)),
            };
            // Monkeys throw one or two places round a ring, so every one of them gets items.
            let place = ring.iter().position(|&other| other == number).unwrap_or(0);
            let mut targets = [ring[(place + 1) % count], ring[(place + 2) % count]];
            rng.shuffle(&mut targets);
            format!(
                "Monkey {number}:\n  Starting items: {items}\n  Operation: new = old {operation}\n  Test: divisible by {}\n    \
                 If true: throw to monkey {}\n    If false: throw to monkey {}\n",
                divisors[number], targets[0], targets[1]
            )
        };
        (0..count).map(&mut monkey).join("\n")
    };
    // As in real inputs, part one's worries stay within 64 bits.
    first_solvable(make, |input| parse(input).is_ok_and(|monkeys| short_game(&monkeys).is_some()))
}
