//! Three to eight monkeys, one of whom squares. Larger inputs have more items.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{MAX_MONKEYS, Monkey, parse, short_game};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.side(8).clamp(3, 8);
    let make = || {
        let mut divisors = [2, 3, 5, 7, 11, 13, 17, 19];
        let (mut roles, mut ring) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
        rng.shuffle(&mut divisors);
        [&mut roles, &mut ring].into_iter().for_each(|list| rng.shuffle(list));
        let mut monkey = |number: usize| {
            // Even three monkeys get enough items for part two's answer to pass 32 bits.
            let items = scale.of(roles[(number + 3) % count] + 1).max(9 / count);
            let items = (0..items).map(|_| rng.range(50..=99)).collect();
            let operation = match roles[number] {
                0 => [1, 0, 0],
                role if role <= count / 3 => [0, rng.pick(&[3, 5, 7, 11, 13, 17, 19]), 0],
                _ => [0, 1, rng.range(1..=8)],
            };
            // Monkeys throw one or two places round a ring, so every one of them gets items.
            let place = ring.iter().position(|&other| other == number).unwrap_or(0);
            let mut targets = [ring[(place + 2) % count], ring[(place + 1) % count]];
            rng.shuffle(&mut targets);
            Monkey { items, operation, divisor: divisors[number], targets }
        };
        (0..count).map(|number| write(number, &monkey(number))).join("\n")
    };
    // As in real inputs, part one's worries stay within 64 bits.
    first_solvable(make, |input| parse(input).is_ok_and(|monkeys| short_game(&monkeys).is_some()))
}

fn write(number: usize, monkey: &Monkey) -> String {
    let Monkey { items, operation, divisor, targets: [no, yes] } = monkey;
    let operation = match operation {
        [1, ..] => "* old".to_owned(),
        [_, factor, 0] => format!("* {factor}"),
        [.., addend] => format!("+ {addend}"),
    };
    format!(
        "Monkey {number}:\n  Starting items: {}\n  Operation: new = old {operation}\n  Test: divisible by \
         {divisor}\n    If true: throw to monkey {yes}\n    If false: throw to monkey {no}\n",
        items.iter().join(", ")
    )
}

const MONKEY: &str = concat!(
    r"Monkey %:\n  Starting items: %(?:, %)*\n  Operation: new = old [+*] (?:old|%)\n",
    r"  Test: divisible by %\n    If true: throw to monkey %\n    If false: throw to monkey %",
);

/// Notes laid out as the site's are, on monkeys whose worries stay within a word in part one.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let mut notes = input.trim_ascii_start().trim_end_matches('\n').split("\n\n");
    notes.try_for_each(|note| form(promises, note, MONKEY))?;
    let monkeys = parse(input)?;
    promises.usually(monkeys.len() <= 10, "a monkey's number is one digit")?;
    let mut items = monkeys.iter().flat_map(|monkey| &monkey.items);
    promises.usually(items.all(|item| (1..100).contains(item)), "worries start from 1 to 99")?;
    let is_usual = |one: &Monkey| matches!(one.operation, [1, ..] | [_, 2..100, _] | [.., 1..100]);
    let are_usual = !input.contains("+ old") && monkeys.iter().all(is_usual);
    promises.usually(are_usual, "an operation squares, or raises by a small number")?;
    let is_prime = |one: &&Monkey| [2, 3, 5, 7, 11, 13, 17, 19, 23].contains(&one.divisor);
    let primes = monkeys.iter().filter(is_prime).unique_by(|monkey| monkey.divisor).count();
    promises.usually(primes == monkeys.len(), "the divisors are different primes up to 23")?;
    promises.usually(short_game(&monkeys).is_some(), "part one's worries fit in 64 bits")
}

/// Takes a monkey away. The others are numbered again, and what went to him goes elsewhere.
/// One of them may get his items.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut monkeys = parse(input).ok().filter(|monkeys| monkeys.len() > 2)?;
    let (count, gone) = (monkeys.len() - 1, rng.range(0..=monkeys.len() - 1));
    let items = monkeys.remove(gone).items;
    if rng.chance(50) {
        monkeys[rng.range(0..=count - 1)].items.extend(items);
    }
    let notes = monkeys.iter_mut().enumerate().map(|(number, monkey)| {
        monkey.targets = monkey.targets.map(|target| match target == gone {
            true => (number + rng.range(1..=count - 1)) % count,
            false => target - usize::from(target > gone),
        });
        write(number, monkey)
    });
    Some(notes.collect_vec().join("\n"))
}

fn notes() -> String {
    format!(
        "Worries may grow to any size, and divisors need not be prime. A monkey who throws to \
         himself is an error. There may be at most {MAX_MONKEYS} monkeys, and a number in the \
         notes has at most 64 bits."
    )
}
