//! Snailfish: adding nested pairs, which explode and split.
//!
//! A number is sixteen slots, one for each place four pairs deep; a shallower digit takes the first of
//! the slots that it spans. All explosions that a sum starts with are done while copying it. After that,
//! a pair can only get too deep through a split, and then explodes at once.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 18, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const SLOTS: usize = 16;
/// The most numbers whose pairs part two tries.
const MAX_NUMBERS: usize = 10_000;
/// What each slot counts for in a magnitude. A number one pair shallower counts a third as much.
const WEIGHTS: [u32; SLOTS] = [81, 54, 54, 36, 54, 36, 36, 24, 54, 36, 36, 24, 36, 24, 24, 16];

#[derive(Clone, Copy, Default)]
struct Number {
    /// The one slot more takes what an explosion throws off the right end.
    values: [u16; SLOTS + 1],
    /// How many slots each regular number spans, or 0 where none starts.
    spans: [u8; SLOTS],
}

fn parse(input: &str) -> Result<Vec<Number>> {
    some_lines(input, "a pair", |line| {
        let mut number = Number::default();
        read(line, &mut number, 0, SLOTS).map(|()| number)
    })
}

fn read(line: &mut Scanner, number: &mut Number, slot: usize, span: usize) -> Result<()> {
    if span < SLOTS && line.peek() != Some(b'[') {
        let digit =
            line.symbol("a digit or `[`", |byte| byte.is_ascii_digit().then(|| byte - b'0'))?;
        (number.values[slot], number.spans[slot]) = (digit.into(), span as u8);
        return Ok(());
    }
    if span == 1 {
        return Err(Error::at(line.rest(), "this pair lies within four others"));
    }
    line.expect("[")?;
    read(line, number, slot, span / 2)?;
    line.expect(",")?;
    read(line, number, slot + span / 2, span / 2)?;
    line.expect("]")
}

fn add(left: &Number, right: &Number) -> Number {
    let (mut sum, mut slot, mut previous) = (Number::default(), 0, SLOTS);
    while slot < SLOTS {
        let (term, from) = (if slot < SLOTS / 2 { left } else { right }, 2 * slot % SLOTS);
        if term.spans[from] == 1 {
            sum.values[previous] += sum.values[slot] + term.values[from];
            (sum.values[slot], sum.spans[slot]) = (0, 1);
            sum.values[slot + 1] = term.values[from + 1];
        } else {
            sum.values[slot] += term.values[from];
            sum.spans[slot] = term.spans[from] / 2;
        }
        previous = slot;
        slot += sum.spans[slot] as usize;
    }
    split(&mut sum);
    sum
}

fn split(Number { values, spans }: &mut Number) {
    let mut slot = 0;
    while slot < SLOTS {
        let (value, span) = (values[slot], spans[slot]);
        let (down, up) = (value / 2, value - value / 2);
        if value <= 9 {
            slot += span as usize;
        } else if span > 1 {
            let middle = slot + span as usize / 2;
            (values[slot], values[middle]) = (down, up);
            (spans[slot], spans[middle]) = (span / 2, span / 2);
        } else {
            values[slot] = 0;
            values[slot + 1] += up;
            if slot > 0 {
                slot -= 1;
                while spans[slot] == 0 {
                    slot -= 1;
                }
                values[slot] += down;
            }
        }
    }
}

fn magnitude(Number { values, spans }: &Number) -> u32 {
    // The sum is 27 times too large until the end, so that the thirds stay whole.
    let scale = |span: u8| [0, 27, 9, 0, 3, 0, 0, 0, 1][usize::from(span)];
    (0..SLOTS).map(|at| WEIGHTS[at] * scale(spans[at]) * u32::from(values[at])).sum::<u32>() / 27
}

fn part1(numbers: &[Number]) -> u32 {
    magnitude(&numbers[1..].iter().fold(numbers[0], |sum, number| add(&sum, number)))
}

fn part2(numbers: &[Number]) -> Result<u32> {
    if !(2..=MAX_NUMBERS).contains(&numbers.len()) {
        return Err(Error::new(format!("this part takes from 2 to {MAX_NUMBERS} numbers")));
    }
    // Reducing never adds to the total of the values, so a pair with too little of it is passed over.
    // The most that a total can be worth is when it fills the heaviest slots with nines.
    let mut ceilings = vec![0];
    for weight in WEIGHTS.iter().sorted_unstable().rev().flat_map(|weight| [weight; 9]) {
        ceilings.push(ceilings[ceilings.len() - 1] + weight);
    }
    // Each term comes with its total, less the digit at its outer `end` if that explodes off the sum.
    let terms = |end: usize| {
        let lost = |number: &Number| if number.spans[end] == 1 { number.values[end] } else { 0 };
        let total = |number: &Number| usize::from(number.values.iter().sum::<u16>() - lost(number));
        numbers.iter().map(total).zip(0_usize..).sorted_unstable().rev().collect_vec()
    };
    let mut best = 0;
    for ((left, a), &(right, b)) in terms(0).into_iter().cartesian_product(&terms(SLOTS - 1)) {
        if a != b && ceilings[(left + right).min(9 * SLOTS)] > best {
            best = best.max(magnitude(&add(&numbers[a], &numbers[b])));
        }
    }
    Ok(best)
}
