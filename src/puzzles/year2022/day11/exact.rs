//! The game in integers of any size.

use itertools::Itertools;
use num_bigint::BigUint;

use super::{Item, Monkey, items};

/// Each monkey's inspections, when worries are divided by `relief` after each one.
pub fn inspections(monkeys: &[Monkey], rounds: u32, relief: u32) -> Vec<u64> {
    // A worry known modulo `m * relief` is known modulo `m` after the division. So a factor for each
    // division to come keeps every test right, while repeated squaring stays bounded.
    let divisors: BigUint = monkeys.iter().map(|monkey| monkey.divisor.value).unique().product();
    let divisions = if relief == 1 { 0 } else { rounds * monkeys.len() as u32 };
    let modulus = divisors * BigUint::from(relief).pow(divisions);

    let mut inspections = vec![0; monkeys.len()];
    for Item { mut holder, worry } in items(monkeys) {
        let (mut worry, mut round) = (BigUint::from(worry), 0);
        while round < rounds {
            inspections[holder] += 1;
            let monkey = &monkeys[holder];
            worry = ((&worry * monkey.square + monkey.factor) * worry + monkey.addend) / relief
                % &modulus;
            let target =
                monkey.targets[usize::from(&worry % monkey.divisor.value == BigUint::ZERO)];
            (round, holder) = (round + u32::from(target < holder), target);
        }
    }
    inspections
}
