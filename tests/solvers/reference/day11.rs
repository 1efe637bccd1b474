//! Monkey business: follow each item through every round, since items never affect each other.

use itertools::Itertools;
use num_bigint::BigUint;

use super::numbers;

struct Monkey {
    items: Vec<u128>,
    multiplies: bool,
    /// `None` stands for `old`.
    operand: Option<u128>,
    divisor: u128,
    if_true: usize,
    if_false: usize,
}

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let monkeys = input.split("\n\n").map(parse).collect_vec();
    let mut inspections = vec![0; monkeys.len()];
    for (holder, monkey) in monkeys.iter().enumerate() {
        for &item in &monkey.items {
            if part == 1 {
                follow(&monkeys, holder, 20, &mut inspections, relieved(&monkeys, item));
            } else {
                follow(&monkeys, holder, 10_000, &mut inspections, unrelieved(&monkeys, item));
            }
        }
    }
    Some(inspections.iter().sorted().rev().take(2).product())
}

/// `inspect` updates the item's worry and tells whether it passes that monkey's test.
fn follow(
    monkeys: &[Monkey],
    mut holder: usize,
    rounds: u32,
    inspections: &mut [u64],
    mut inspect: impl FnMut(usize) -> bool,
) {
    for _ in 0..rounds {
        for (turn, monkey) in monkeys.iter().enumerate() {
            if holder == turn {
                inspections[turn] += 1;
                holder = if inspect(turn) { monkey.if_true } else { monkey.if_false };
            }
        }
    }
}

/// Repeated squaring outgrows any memory. A worry known modulo `3 * m` is known modulo `m` once
/// divided, so a modulus with a factor of 3 for every possible inspection keeps all tests exact.
fn relieved(monkeys: &[Monkey], item: u128) -> impl FnMut(usize) -> bool {
    let modulus: BigUint =
        monkeys.iter().map(|m| BigUint::from(3_u8).pow(20) * m.divisor).product();
    let mut worry = BigUint::from(item);
    move |turn| {
        let monkey = &monkeys[turn];
        let operand = monkey.operand.map_or(worry.clone(), BigUint::from);
        let raised = if monkey.multiplies { &worry * operand } else { &worry + operand };
        worry = raised / 3_u8 % &modulus;
        &worry % monkey.divisor == BigUint::ZERO
    }
}

/// Without division, the worry's remainder by each divisor is all that matters.
fn unrelieved(monkeys: &[Monkey], item: u128) -> impl FnMut(usize) -> bool {
    let mut remainders = monkeys.iter().map(|monkey| item % monkey.divisor).collect_vec();
    move |turn| {
        let monkey = &monkeys[turn];
        for (old, tester) in remainders.iter_mut().zip(monkeys) {
            let operand = monkey.operand.unwrap_or(*old);
            *old = if monkey.multiplies { *old * operand } else { *old + operand } % tester.divisor;
        }
        remainders[turn] == 0
    }
}

fn parse(block: &str) -> Monkey {
    let lines = block.lines().collect_vec();
    Monkey {
        items: numbers(lines[1]),
        multiplies: lines[2].contains('*'),
        operand: numbers(lines[2]).pop(),
        divisor: numbers(lines[3])[0],
        if_true: numbers(lines[4])[0],
        if_false: numbers(lines[5])[0],
    }
}
