//! Memory reallocation: when dealing out the fullest bank comes back to an earlier state.
//!
//! Brent's method finds the cycle's length with one kept state. Two runs that are that length apart
//! then first meet where the cycle starts.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::only_line;

const MAX_VISITS: usize = 500_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2017, 6, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<u64>> {
    only_line(input, |line| {
        let (mut banks, mut total) = (Vec::new(), 0_u64);
        while banks.is_empty() || !line.at_line_end() {
            let (source, count) = (line.rest(), line.integer()?);
            let too_many = || Error::at(source, "the blocks pass the limit of 64 bits in all");
            total = total.checked_add(count).ok_or_else(too_many)?;
            banks.push(count);
        }
        Ok(banks)
    })
}

fn part1(banks: &[u64]) -> Result<usize> {
    let (mut behind, mut ahead, mut rounds) = (banks.to_vec(), banks.to_vec(), part2(banks)?);
    (0..rounds).for_each(|_| deal(&mut ahead));
    while behind != ahead {
        deal(&mut behind);
        deal(&mut ahead);
        rounds += 1;
    }
    Ok(rounds)
}

fn part2(banks: &[u64]) -> Result<usize> {
    let mut budget = Budget::new(MAX_VISITS, "visits to a bank");
    let (mut banks, mut patience) = (banks.to_vec(), 1);
    loop {
        let kept = banks.clone();
        for length in 1..=patience {
            budget.spend(banks.len())?;
            deal(&mut banks);
            if banks == kept {
                return Ok(length);
            }
        }
        patience *= 2;
    }
}

fn deal(banks: &mut [u64]) {
    let (mut at, mut blocks) = (0, 0);
    for (index, &count) in banks.iter().enumerate() {
        if count > blocks {
            (at, blocks) = (index, count);
        }
    }
    banks[at] = 0;
    let size = banks.len() as u64;
    if blocks >= size {
        banks.iter_mut().for_each(|count| *count += blocks / size);
        blocks %= size;
    }
    for _ in 0..blocks {
        at = if at + 1 == banks.len() { 0 } else { at + 1 };
        banks[at] += 1;
    }
}
