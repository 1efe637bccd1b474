//! Dueling generators: how often two multiplicative generators agree in their low 16 bits.
//!
//! Both factors are primitive roots, so a seed other than 0 reaches every value, and the wait for a
//! multiple always ends.

mod cases;
mod fast;

use advent_runner::toolkit::Scanner;
use advent_runner::{Param, Params, Result, Solution, Solver};

use super::shared::within;

const PAIRS1: Param<usize> = Param::new("pairs1", 40_000_000);
const PAIRS2: Param<usize> = Param::new("pairs2", 5_000_000);
const MAX_PAIRS1: usize = 500_000_000;
const MAX_PAIRS2: usize = 50_000_000;

const MODULUS: u64 = 2_147_483_647;
const FACTORS: [u64; 2] = [16_807, 48_271];
/// In part two each generator yields only its multiples of this.
const MULTIPLES: [u64; 2] = [4, 8];

pub fn solution() -> impl Solution {
    Solver::new(2017, 15, parse)
        .param(PAIRS1)
        .param(PAIRS2)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

fn parse(input: &str) -> Result<[u64; 2]> {
    let (mut text, mut seeds) = (Scanner::new(input), [0; 2]);
    for (seed, words) in
        seeds.iter_mut().zip(["Generator A starts with", "Generator B starts with"])
    {
        text.is_done();
        *seed = text.integer_after(words)?;
        text.end_line()?;
    }
    if text.is_done() { Ok(seeds) } else { Err(text.expected("only two lines")) }
}

fn part1(seeds: &[u64; 2], params: &Params) -> Result<usize> {
    Ok(agreements::<1, 1>(seeds, within("pairs1", params.get(&PAIRS1), 0..=MAX_PAIRS1)?))
}

fn part2(seeds: &[u64; 2], params: &Params) -> Result<usize> {
    let pairs = within("pairs2", params.get(&PAIRS2), 0..=MAX_PAIRS2)?;
    Ok(agreements::<{ MULTIPLES[0] }, { MULTIPLES[1] }>(seeds, pairs))
}

/// The generators yield only their multiples of `A` and of `B`.
fn agreements<const A: u64, const B: u64>(seeds: &[u64; 2], pairs: usize) -> usize {
    let ([mut a, mut b], mut count) = (seeds.map(|seed| seed % MODULUS), 0);
    for _ in 0..pairs {
        (a, b) = (next(a, FACTORS[0], A), next(b, FACTORS[1], B));
        count += usize::from(a as u16 == b as u16);
    }
    count
}

#[inline(always)]
fn next(mut value: u64, factor: u64, multiple: u64) -> u64 {
    loop {
        value = value * factor % MODULUS;
        if value & (multiple - 1) == 0 {
            return value;
        }
    }
}
