//! Eight monkeys, one of whom squares. Larger inputs have more items.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{parse::parse, short_game};
use crate::puzzles::generating::first_solvable;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let make = || {
        let (mut divisors, mut roles, mut ring) =
            ([2, 3, 5, 7, 11, 13, 17, 19], [0, 1, 2, 3, 4, 5, 6, 7], [0, 1, 2, 3, 4, 5, 6, 7]);
        [&mut divisors, &mut roles, &mut ring].into_iter().for_each(|list| rng.shuffle(list));
        let mut monkey = |number: usize| {
            let items =
                (0..(roles[(number + 3) % 8] + 1) * scale).map(|_| rng.range(50..=99)).join(", ");
            let operation = match roles[number] {
                0 => "* old".to_owned(),
                1 | 2 => format!("* {}", rng.pick(&[3, 5, 7, 11, 13, 17, 19])),
                _ => format!("+ {}", rng.range(1..=8)),
            };
            // Monkeys throw one or two places round a ring, so every one of them gets items.
            let place = ring.iter().position(|&other| other == number).unwrap_or(0);
            let mut targets = [ring[(place + 1) % 8], ring[(place + 2) % 8]];
            rng.shuffle(&mut targets);
            format!(
                "Monkey {number}:\n  Starting items: {items}\n  Operation: new = old {operation}\n  Test: divisible by {}\n    \
                 If true: throw to monkey {}\n    If false: throw to monkey {}\n",
                divisors[number], targets[0], targets[1]
            )
        };
        (0..8).map(&mut monkey).join("\n")
    };
    // As in real inputs, part one's worries stay within 64 bits.
    first_solvable(make, |input| parse(input).is_ok_and(|monkeys| short_game(&monkeys).is_some()))
}
