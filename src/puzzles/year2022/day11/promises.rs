//! Notes laid out as the site's are, on monkeys whose worries stay within a word in part one.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{parse::parse, short_game};
use crate::puzzles::common::promises::form;

const MONKEY: &str = concat!(
    r"Monkey %:\n  Starting items: %(?:, %)*\n  Operation: new = old [+*] (?:old|%)\n",
    r"  Test: divisible by %\n    If true: throw to monkey %\n    If false: throw to monkey %",
);

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    input
        .trim_ascii_start()
        .trim_end_matches('\n')
        .split("\n\n")
        .try_for_each(|note| form(promises, note, MONKEY))?;
    let monkeys = parse(input)?;
    promises.usually(monkeys.len() <= 10, "a monkey's number is one digit")?;
    let mut items = monkeys.iter().flat_map(|monkey| &monkey.items);
    promises.usually(items.all(|item| (1..100).contains(item)), "worries start from 1 to 99")?;
    let operations_are_usual = !input.contains("+ old")
        && monkeys.iter().all(|monkey| {
            matches!(
                (monkey.square, monkey.factor, monkey.addend),
                (1, ..) | (_, 2..100, _) | (.., 1..100)
            )
        });
    promises.usually(operations_are_usual, "an operation squares, or raises by a small number")?;
    let divisors = monkeys.iter().map(|monkey| monkey.divisor.value).collect_vec();
    let is_small_prime = |divisor| [2, 3, 5, 7, 11, 13, 17, 19, 23].contains(divisor);
    promises.usually(
        divisors.iter().all(is_small_prime) && divisors.iter().all_unique(),
        "the divisors are different primes up to 23",
    )?;
    promises.usually(short_game(&monkeys).is_some(), "part one's worries fit in 64 bits")
}
