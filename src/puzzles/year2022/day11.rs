//! Monkey in the middle: which monkeys inspect the most items.
//!
//! Items never affect each other, so each is followed alone. In part two only a worry's remainder
//! by the product of the divisors matters, so an item soon repeats itself, and the rest of the ten
//! thousand rounds is a multiplication. Worries that outgrow a word go the slow way, in `exact`.

mod exact;
mod generate;
mod parse;
mod promises;
mod shrink;

use advent_runner::{Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::modulus::Modulus;

pub fn solution() -> impl Solution {
    Solver::new(2022, 11, parse::parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

const SHORT_GAME: u32 = 20;
const LONG_GAME: u32 = 10_000;

struct Monkey {
    items: Vec<u64>,
    /// The new worry is `(square * old + factor) * old + addend`, which covers every operation.
    square: u64,
    factor: u64,
    addend: u64,
    divisor: Modulus,
    /// Who gets an item that the divisor does not divide, and one that it does. Never this monkey.
    targets: [usize; 2],
}

impl Monkey {
    fn inspect(&self, worry: u64) -> Option<u64> {
        (self.square * worry).checked_add(self.factor)?.checked_mul(worry)?.checked_add(self.addend)
    }

    fn target(&self, worry: u64) -> usize {
        self.targets[usize::from(self.divisor.reduce(worry) == 0)]
    }
}

/// An item on its way. It is thrown again in the same round if it goes to a later monkey.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Item {
    holder: usize,
    worry: u64,
}

fn items(monkeys: &[Monkey]) -> impl Iterator<Item = Item> {
    monkeys
        .iter()
        .enumerate()
        .flat_map(|(holder, monkey)| monkey.items.iter().map(move |&worry| Item { holder, worry }))
}

fn business(inspections: Vec<u64>) -> u128 {
    inspections.into_iter().k_largest(2).map(u128::from).product()
}

fn part1(monkeys: &[Monkey]) -> u128 {
    business(short_game(monkeys).unwrap_or_else(|| exact::inspections(monkeys, SHORT_GAME, 3)))
}

/// `None` if a worry overflows.
fn short_game(monkeys: &[Monkey]) -> Option<Vec<u64>> {
    let mut inspections = vec![0; monkeys.len()];
    for Item { mut holder, mut worry } in items(monkeys) {
        let mut round = 0;
        while round < SHORT_GAME {
            inspections[holder] += 1;
            worry = monkeys[holder].inspect(worry)? / 3;
            let target = monkeys[holder].target(worry);
            (round, holder) = (round + u32::from(target < holder), target);
        }
    }
    Some(inspections)
}

fn part2(monkeys: &[Monkey]) -> u128 {
    let modulus =
        monkeys.iter().map(|monkey| monkey.divisor.value).unique().try_fold(1, u64::checked_mul);
    let fits = |modulus: &u64| monkeys.iter().all(|monkey| monkey.inspect(*modulus).is_some());
    business(modulus.filter(fits).map_or_else(
        || exact::inspections(monkeys, LONG_GAME, 1),
        |modulus| long_game(monkeys, Modulus::new(modulus)),
    ))
}

/// An inspection: its round, and the item just before it.
type Throw = (u32, Item);

fn long_game(monkeys: &[Monkey], modulus: Modulus) -> Vec<u64> {
    let (mut inspections, mut history) = (vec![0; monkeys.len()], Vec::new());
    for item in items(monkeys) {
        history.clear();
        let (cycle_start, end_round) = follow(
            monkeys,
            modulus,
            Item { worry: modulus.reduce(item.worry), ..item },
            &mut history,
        );
        let (lead_in, cycle) = history.split_at(cycle_start);
        lead_in.iter().for_each(|(_, item)| inspections[item.holder] += 1);
        if let Some(&(first_round, _)) = cycle.first() {
            // A throw of the cycle comes again every `period` rounds for as long as the game lasts.
            let (period, left) = (end_round - first_round, LONG_GAME - first_round);
            let (laps, rest) = (left / period, left % period);
            for &(round, item) in cycle {
                let offset = round - first_round;
                // The cycle may end part-way through a round, one whole period after it began.
                let times = if offset == period {
                    laps - u32::from(rest == 0)
                } else {
                    laps + u32::from(offset < rest)
                };
                inspections[item.holder] += u64::from(times);
            }
        }
    }
    inspections
}

/// Records the item's throws until the game ends or it is back in an earlier state. Returns where in
/// the history the cycle starts, and the round that was reached.
fn follow(
    monkeys: &[Monkey],
    modulus: Modulus,
    mut item: Item,
    history: &mut Vec<Throw>,
) -> (usize, u32) {
    // Where in the history a worry with this hash last stood. A collision only delays finding the cycle.
    let (mut round, mut last_seen) = (0, [0_u32; 2048]);
    while round < LONG_GAME {
        let seen = &mut last_seen[(item.worry.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 53) as usize];
        let earlier = std::mem::replace(seen, history.len() as u32) as usize;
        if history.get(earlier).is_some_and(|&(_, then)| then == item) {
            return (earlier, round);
        }
        history.push((round, item));
        let monkey = &monkeys[item.holder];
        let worry = (monkey.square * item.worry + monkey.factor) * item.worry + monkey.addend;
        let holder = monkey.target(worry);
        round += u32::from(holder < item.holder);
        item = Item { holder, worry: modulus.reduce(worry) };
    }
    (history.len(), round)
}
