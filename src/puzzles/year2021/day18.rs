//! Snailfish: adding nested pairs, which explode and split.
//!
//! A number is sixteen slots, one for each place four pairs deep; a shallower digit takes the first of
//! the slots that it spans. All explosions that a sum starts with are done while copying it. After that,
//! a pair can only get too deep through a split, and then explodes at once.

mod generate;
mod promises;
mod shrink;

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;
use crate::puzzles::common::threads;

pub fn solution() -> impl Solution {
    Solver::new(2021, 18, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

const SLOTS: usize = 16;
/// The most numbers whose pairs part two tries.
const MAX_NUMBERS: usize = 3000;
/// Part two shares its first terms among threads in tasks of about this many.
const NUMBERS_A_TASK: usize = 25;

#[derive(Clone, Copy)]
struct Number {
    /// The one slot more takes what an explosion throws off the right end.
    values: [u16; SLOTS + 1],
    /// How many slots each regular number spans, or 0 where none starts.
    spans: [u8; SLOTS],
}

const BLANK: Number = Number { values: [0; SLOTS + 1], spans: [0; SLOTS] };

fn parse(input: &str) -> Result<Vec<Number>> {
    some_lines(input, "a pair", |line| {
        let mut number = BLANK;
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
    let (mut sum, mut slot, mut previous) = (BLANK, 0, SLOTS);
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
    /// What each slot counts for at full depth. A number one pair shallower counts a third as much.
    const WEIGHTS: [u32; SLOTS] = [81, 54, 54, 36, 54, 36, 36, 24, 54, 36, 36, 24, 36, 24, 24, 16];
    let (mut magnitude, mut slot) = (0, 0);
    while slot < SLOTS {
        let weight = match spans[slot] {
            1 => WEIGHTS[slot],
            2 => WEIGHTS[slot] / 3,
            4 => WEIGHTS[slot] / 9,
            _ => WEIGHTS[slot] / 27,
        };
        magnitude += weight * values[slot] as u32;
        slot += spans[slot] as usize;
    }
    magnitude
}

fn part1(numbers: &[Number]) -> u32 {
    magnitude(&numbers[1..].iter().fold(numbers[0], |sum, number| add(&sum, number)))
}

fn part2(numbers: &[Number]) -> Result<u32> {
    if !(2..=MAX_NUMBERS).contains(&numbers.len()) {
        return Err(Error::new(format!("this part takes from 2 to {MAX_NUMBERS} numbers")));
    }
    // Reducing never adds to the total of the values, so a pair with too little of it is passed over.
    let totals: Vec<usize> =
        numbers.iter().map(|number| number.values.iter().sum::<u16>().into()).collect();
    let (ceilings, tasks) = (ceilings(), (numbers.len() / NUMBERS_A_TASK).max(1));
    let greatest = AtomicU32::new(0);
    threads::map(tasks, |task| {
        for a in (task..numbers.len()).step_by(tasks) {
            let mut best = greatest.load(Relaxed);
            for b in 0..numbers.len() {
                if a != b && ceilings[(totals[a] + totals[b]).min(9 * SLOTS)] > best {
                    best = best.max(magnitude(&add(&numbers[a], &numbers[b])));
                }
            }
            greatest.fetch_max(best, Relaxed);
        }
    });
    Ok(greatest.into_inner())
}

/// For each total, the greatest magnitude of a reduced number: that with its heaviest slots filled.
fn ceilings() -> [u32; 9 * SLOTS + 1] {
    const HEAVIEST_FIRST: [u32; SLOTS] =
        [81, 54, 54, 54, 54, 36, 36, 36, 36, 36, 36, 24, 24, 24, 24, 16];
    let mut ceilings = [0; _];
    for total in 0..9 * SLOTS {
        ceilings[total + 1] = ceilings[total] + HEAVIEST_FIRST[total / 9];
    }
    ceilings
}
