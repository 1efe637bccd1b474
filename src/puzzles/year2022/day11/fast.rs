//! Each item is followed without a division, and only until it is where any item has been.
//!
//! With worries below 2^32, a remainder and a test for a multiple are both products with a
//! reciprocal. A monkey inspects an item at most once a round, so the counts of eight monkeys fit
//! in sixteen bits each of one number.

use advent_runner::Fast;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{LONG_GAME, Monkey};

const MONKEYS: usize = 8;
const MAX_STATES: usize = 1 << 20;

/// The rounds of one item that no earlier item has played.
struct Track {
    /// The counts before each round and after the last. They wrap, as only differences matter.
    counts: Vec<u128>,
    /// The track and the round on it that come next.
    then: (usize, usize),
}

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
    let (reciprocal, mut tests) = (u128::from(u64::MAX / product), [(0, 0); MONKEYS]);
    for (monkey, test) in tests.iter_mut().enumerate().take(monkeys.len()) {
        *test = (u64::MAX / monkeys[monkey].divisor, 1_u128 << (16 * monkey));
    }
    let (mut tracks, mut totals) = (Vec::new(), [0; MONKEYS]);
    let mut seen = FxHashMap::with_capacity_and_hasher(896, Default::default());
    let held =
        |holder: usize| monkeys[holder].items.iter().map(move |item| (holder, item % product));
    for (mut holder, mut worry) in (0..monkeys.len()).flat_map(held) {
        let (mut counts, mut count) = (vec![0], 0_u128);
        let then = loop {
            let here = (tracks.len() as u32, counts.len() as u32 - 1);
            let first = *seen.entry((holder as u32, worry as u32)).or_insert(here);
            if first != here {
                break (first.0 as usize, first.1 as usize);
            }
            // The plain form stops at the end of the game, however far off a repeat is.
            (seen.len() <= MAX_STATES && counts.len() <= LONG_GAME).then_some(())?;
            loop {
                let Monkey { operation: [square, factor, addend], targets, .. } = monkeys[holder];
                let (new, (limit, one)) =
                    ((square * worry + factor) * worry + addend, tests[holder]);
                // The quotient may be one too low.
                let rest = new - ((u128::from(new) * reciprocal) >> 64) as u64 * product;
                (worry, count) = (rest.min(rest.wrapping_sub(product)), count.wrapping_add(one));
                let target =
                    targets[usize::from(rest.wrapping_mul(limit.wrapping_add(1)) <= limit)];
                if target < std::mem::replace(&mut holder, target) {
                    break;
                }
            }
            counts.push(count);
        };
        tracks.push(Track { counts, then });
        let all = inspections(&tracks);
        totals = std::array::from_fn(|monkey| totals[monkey] + (all >> (16 * monkey) & 0xffff));
    }
    Some(totals[..monkeys.len()].iter().k_largest(2).product())
}

/// How often each monkey inspects the item of the last track.
fn inspections(tracks: &[Track]) -> u128 {
    let (mut at, mut left, mut total) = ((tracks.len() - 1, 0), LONG_GAME, 0);
    while left > 0 {
        let Track { counts, then } = &tracks[at.0];
        let rounds = left.min(counts.len() - 1 - at.1);
        let laps = if *then == at { left / rounds } else { 1 };
        total += counts[at.1 + rounds].wrapping_sub(counts[at.1]) * laps as u128;
        (at, left) = (*then, left - rounds * laps);
    }
    total
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_that_does_not_repeat_within_the_game_is_declined() {
        let monkeys = |divisor| {
            [(2, 1), (divisor, 0)].map(|(divisor, target)| Monkey {
                items: vec![1],
                operation: [0, 1, 1],
                divisor,
                targets: [target; 2],
            })
        };
        assert_eq!(part2(&monkeys(9_973)), Some(19_999 * 20_000));
        assert_eq!(part2(&monkeys(10_007)), None);
    }
}
