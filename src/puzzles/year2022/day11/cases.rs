//! Three to eight monkeys, one of whom squares. Larger inputs have more items.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{MAX_MONKEYS, parse, short_game};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::form;

pub fn generate(rng: &mut Rng, scale: Scale) -> String {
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

const MONKEY: &str = concat!(
    r"Monkey %:\n  Starting items: %(?:, %)*\n  Operation: new = old [+*] (?:old|%)\n",
    r"  Test: divisible by %\n    If true: throw to monkey %\n    If false: throw to monkey %",
);

/// Notes laid out as the site's are, on monkeys whose worries stay within a word in part one.
pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let mut notes = input.trim_ascii_start().trim_end_matches('\n').split("\n\n");
    notes.try_for_each(|note| form(promises, note, MONKEY))?;
    let monkeys = parse(input)?;
    promises.usually(monkeys.len() <= 10, "a monkey's number is one digit")?;
    let mut items = monkeys.iter().flat_map(|monkey| &monkey.items);
    promises.usually(items.all(|item| (1..100).contains(item)), "worries start from 1 to 99")?;
    let is_usual =
        |operation: [u64; 3]| matches!(operation, [1, ..] | [_, 2..100, _] | [.., 1..100]);
    let operations_are_usual =
        !input.contains("+ old") && monkeys.iter().all(|monkey| is_usual(monkey.operation));
    promises.usually(operations_are_usual, "an operation squares, or raises by a small number")?;
    let divisors = monkeys.iter().map(|monkey| monkey.divisor).collect_vec();
    let is_small_prime = |divisor| [2, 3, 5, 7, 11, 13, 17, 19, 23].contains(divisor);
    promises.usually(
        divisors.iter().all(is_small_prime) && divisors.iter().all_unique(),
        "the divisors are different primes up to 23",
    )?;
    promises.usually(short_game(&monkeys).is_some(), "part one's worries fit in 64 bits")
}

/// Takes a monkey away. The others are numbered again, and what went to him goes elsewhere.
/// One of them may get his items.
pub fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut notes = input.split("\n\n").collect_vec();
    let count = Some(notes.len() - 1).filter(|&count| count >= 2)?;
    let gone = rng.range(0..=count);
    let (_, items) = notes.remove(gone).lines().nth(1)?.split_once(':')?;
    // Half of the time, no monkey has this number.
    let heir = rng.range(0..=2 * count - 1);
    let mut text = String::new();
    for (number, note) in notes.into_iter().enumerate() {
        text += &format!("\nMonkey {number}:\n");
        for line in note.lines().skip(1) {
            let Some((lead, target)) = line.split_once(" monkey ") else {
                let inherits = number == heir && line.contains("items");
                text += &if inherits { format!("{line},{items}\n") } else { format!("{line}\n") };
                continue;
            };
            let target = match target.parse::<usize>().ok()? {
                target if target == gone => (number + rng.range(1..=count - 1)) % count,
                target => target - usize::from(target > gone),
            };
            text += &format!("{lead} monkey {target}\n");
        }
    }
    Some(text.trim_start().to_owned())
}

pub fn notes() -> String {
    format!(
        "Worries may grow to any size, and divisors need not be prime. A monkey who throws to \
         himself is an error. There may be at most {MAX_MONKEYS} monkeys, and a number in the \
         notes has at most 64 bits."
    )
}
