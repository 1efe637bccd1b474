//! Monkey in the middle: which monkeys inspect the most items.
//!
//! Items never affect each other, so each is followed alone. In part two only a worry's remainder
//! by the product of the divisors matters, so an item soon repeats itself, and the rest of the ten
//! thousand rounds is a multiplication. If a worry outgrows 64 bits, the game starts again in
//! integers of any size.

mod cases;
mod fast;

use std::hash::Hash;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 11, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

const MAX_MONKEYS: usize = 1000;
const SHORT_GAME: usize = 20;
const LONG_GAME: usize = 10_000;

struct Monkey {
    items: Vec<u64>,
    /// The new worry is `(square * old + factor) * old + addend`, which covers every operation.
    operation: [u64; 3],
    divisor: u64,
    /// Who gets an item that the divisor does not divide, and one that it does. Never this monkey.
    targets: [usize; 2],
}

fn parse(input: &str) -> Result<Vec<Monkey>> {
    let (mut scanner, mut monkeys, mut throws) = (Scanner::new(input), Vec::new(), Vec::new());
    while !scanner.is_done() {
        let (heading, number) = (scanner.rest(), monkeys.len());
        if scanner.integer_after::<usize>("Monkey")? != number {
            return Err(Error::at(heading, format!("expected monkey {number} next")));
        } else if number == MAX_MONKEYS {
            return Err(Error::at(heading, format!("over the limit of {MAX_MONKEYS} monkeys")));
        }
        scanner.expect(":")?;
        next_line(&mut scanner, "Starting items:")?;
        let mut items = Vec::new();
        while !scanner.at_line_end() {
            items.push(scanner.integer_after(if items.is_empty() { "" } else { "," })?);
        }
        next_line(&mut scanner, "Operation: new =")?;
        let operation = operation(&mut scanner)?;
        next_line(&mut scanner, "Test: divisible by")?;
        let (source, divisor) = (scanner.rest(), scanner.integer()?);
        if divisor == 0 {
            return Err(Error::at(source, "a divisor cannot be 0"));
        }
        let mut target = |opening| {
            next_line(&mut scanner, opening)?;
            let (source, target) = (scanner.rest(), scanner.integer()?);
            throws.push((source, number, target));
            Ok::<usize, Error>(target)
        };
        let if_true = target("If true: throw to monkey")?;
        let targets = [target("If false: throw to monkey")?, if_true];
        scanner.end_line()?;
        monkeys.push(Monkey { items, operation, divisor, targets });
    }
    match throws.into_iter().find(|&(_, from, to)| to == from || to >= monkeys.len()) {
        Some((at, from, to)) if from == to => Err(Error::at(at, "a monkey cannot throw to itself")),
        Some((at, _, to)) => Err(Error::at(at, format!("there is no monkey {to}"))),
        None => Ok(monkeys),
    }
}

fn next_line(scanner: &mut Scanner, opening: &str) -> Result<()> {
    scanner.end_line()?;
    scanner.is_done();
    scanner.expect(opening)
}

/// The operation's factors for `old * old`, for `old` and for 1.
fn operation(scanner: &mut Scanner) -> Result<[u64; 3]> {
    let operand = |scanner: &mut Scanner| {
        if scanner.eat("old") { Ok(None) } else { scanner.integer().map(Some) }
    };
    let (source, left) = (scanner.rest(), operand(scanner)?);
    let sign = scanner.symbol("`+` or `*`", |sign| b"+*".contains(&sign).then_some(sign))?;
    match (left, sign, operand(scanner)?) {
        (None, b'*', None) => Ok([1, 0, 0]),
        (None, _, None) => Ok([0, 2, 0]),
        (None, b'*', Some(number)) | (Some(number), b'*', None) => Ok([0, number, 0]),
        (None, _, Some(number)) | (Some(number), _, None) => Ok([0, 1, number]),
        (Some(_), _, Some(_)) => Err(Error::at(source, "expected an operation on `old`")),
    }
}

/// The product of the two highest counts of inspections. `inspect` gives the new worry and whether
/// it passes the test, or `None` if it overflows.
fn business<Worry: Clone + Eq + Hash + From<u64>>(
    monkeys: &[Monkey],
    rounds: usize,
    inspect: impl Fn(&Monkey, Worry) -> Option<(Worry, bool)>,
) -> Option<u128> {
    let (mut inspections, mut seen) = (vec![0; monkeys.len()], FxHashMap::default());
    for (first, monkey) in monkeys.iter().enumerate() {
        for &item in &monkey.items {
            // Who has inspected the item, and where in that list each round starts.
            let (mut inspectors, mut starts) = (Vec::new(), vec![0]);
            let (mut holder, mut worry, mut repeats_from) = (first, Worry::from(item), None);
            seen.clear();
            while starts.len() <= rounds && repeats_from.is_none() {
                inspectors.push(holder);
                let (new, passes) = inspect(&monkeys[holder], worry)?;
                let target = monkeys[holder].targets[usize::from(passes)];
                // A later monkey would throw it again in the same round.
                if target < holder {
                    repeats_from = seen.insert((target, new.clone()), starts.len());
                    starts.push(inspectors.len());
                }
                (holder, worry) = (target, new);
            }
            let lead_in = repeats_from.unwrap_or(0);
            let (period, left) = (starts.len() - 1 - lead_in, rounds - lead_in);
            let (once, cycle) = (..starts[lead_in + left % period], starts[lead_in]..);
            inspectors[once].iter().for_each(|&monkey| inspections[monkey] += 1);
            inspectors[cycle].iter().for_each(|&monkey| inspections[monkey] += left / period);
        }
    }
    Some(inspections.into_iter().k_largest(2).map(|count| count as u128).product())
}

/// The game in 64 bits, where `relieve` keeps worries down.
fn narrow_game(monkeys: &[Monkey], rounds: usize, relieve: impl Fn(u64) -> u64) -> Option<u128> {
    business(monkeys, rounds, |monkey, old: u64| {
        let [square, factor, addend] = monkey.operation;
        let new = relieve((square * old + factor).checked_mul(old)?.checked_add(addend)?);
        Some((new, new.is_multiple_of(monkey.divisor)))
    })
}

/// The game in integers of any size, where worries are divided by `relief`.
fn wide_game(monkeys: &[Monkey], rounds: usize, relief: u32) -> Option<u128> {
    // A worry known modulo `m * relief` is known modulo `m` after the division. So a factor for each
    // division to come keeps every test right, while repeated squaring stays bounded.
    let divisors: BigUint = monkeys.iter().map(|monkey| monkey.divisor).unique().product();
    let modulus = divisors * BigUint::from(relief).pow((rounds * monkeys.len()) as u32);
    business(monkeys, rounds, |monkey, old: BigUint| {
        let [square, factor, addend] = monkey.operation;
        let new = ((&old * square + factor) * old + addend) / relief % &modulus;
        let passes = &new % monkey.divisor == BigUint::ZERO;
        Some((new, passes))
    })
}

fn short_game(monkeys: &[Monkey]) -> Option<u128> {
    narrow_game(monkeys, SHORT_GAME, |worry| worry / 3)
}

fn part1(monkeys: &[Monkey]) -> Option<u128> {
    short_game(monkeys).or_else(|| wide_game(monkeys, SHORT_GAME, 3))
}

fn part2(monkeys: &[Monkey]) -> Option<u128> {
    let product = monkeys.iter().map(|one| one.divisor).unique().try_fold(1, u64::checked_mul);
    let narrow = product.and_then(|product| narrow_game(monkeys, LONG_GAME, |old| old % product));
    narrow.or_else(|| wide_game(monkeys, LONG_GAME, 1))
}
