//! The items are shared among threads, and each is followed without a division.
//!
//! With worries below 2^32, a remainder and a test for a multiple are both products with a
//! reciprocal. A monkey inspects an item at most once a round, so the counts of eight monkeys fit
//! in sixteen bits each of one number.

use advent_runner::Fast;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{LONG_GAME, Monkey};
use crate::puzzles::common::threads;

const MONKEYS: usize = 8;

pub fn solver() -> Fast<Vec<Monkey>> {
    Fast::parsed().part2(part2)
}

fn part2(monkeys: &[Monkey]) -> Option<u128> {
    let is_small = |number: &u64| *number < 1 << 31;
    let product = monkeys.iter().map(|one| one.divisor).try_fold(1, u64::checked_mul);
    let product = product.filter(is_small)?;
    if monkeys.len() > MONKEYS || !monkeys.iter().flat_map(|one| &one.operation).all(is_small) {
        return None;
    }
    let held = |holder: usize| monkeys[holder].items.iter().map(move |item| (holder, item));
    let items = (0..monkeys.len()).flat_map(held).collect_vec();
    let counts = threads::map(items.len(), |index| {
        let (holder, item) = items[index];
        inspections(monkeys, product, holder, item % product)
    });
    let total = |monkey| counts.iter().map(|all| all >> (16 * monkey) & 0xffff).sum::<u128>();
    Some((0..monkeys.len()).map(total).k_largest(2).product())
}

/// How often each monkey inspects one item.
fn inspections(monkeys: &[Monkey], product: u64, mut holder: usize, mut worry: u64) -> u128 {
    let (reciprocal, mut tests) = (u128::from(u64::MAX / product), [(0, 0); MONKEYS]);
    for (monkey, test) in tests.iter_mut().enumerate().take(monkeys.len()) {
        *test = (u64::MAX / monkeys[monkey].divisor, 1_u128 << (16 * monkey));
    }
    // The counts before each round.
    let (mut history, mut counts) = (Vec::with_capacity(1024), 0);
    let mut seen = FxHashMap::with_capacity_and_hasher(896, Default::default());
    for round in 0..LONG_GAME {
        if let Some(first) = seen.insert((holder as u32, worry as u32), round) {
            let (period, left) = (round - first, LONG_GAME - first);
            let cycles = (counts - history[first]) * (left / period) as u128;
            return history[first + left % period] + cycles;
        }
        history.push(counts);
        loop {
            let Monkey { operation: [square, factor, addend], targets, .. } = monkeys[holder];
            let (new, (limit, one)) = ((square * worry + factor) * worry + addend, tests[holder]);
            // The quotient may be one too low.
            let rest = new - ((u128::from(new) * reciprocal) >> 64) as u64 * product;
            (worry, counts) = (rest.min(rest.wrapping_sub(product)), counts + one);
            let target = targets[usize::from(rest.wrapping_mul(limit.wrapping_add(1)) <= limit)];
            if target < std::mem::replace(&mut holder, target) {
                break;
            }
        }
    }
    counts
}
