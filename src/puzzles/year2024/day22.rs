//! Monkey market: pseudorandom secrets, and the run of price changes that sells best.
//!
//! A step is linear over bits, so 2,000 steps of any seed are the XOR of those of its single bits.
//! Part two has to walk every sequence, with each run of four changes as a number in base 19.

mod generate;
mod lanes;
mod promises;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Part, Result, Solution, Solver};

const STEPS: usize = 2000;
const BITS: usize = 24;
const MASK: u32 = (1 << BITS) - 1;
const PATTERNS: usize = 19 * 19 * 19 * 19;
/// The prices of this many buyers fit 16 bits, which keeps their table in the cache.
const BATCH: usize = 7000;
const MAX_SEEDS: usize = 300_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 22, parse)
        .part1(part1)
        .part2(lanes::part2)
        .variant(Part::Two, "plain", part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Vec<u64>> {
    parse_lines(input, |line| line.integer())
}

/// Bits past the 24th do not matter, so a wide seed may be cut short first.
#[inline(always)]
fn step(mut secret: u32) -> u32 {
    secret = (secret ^ secret << 6) & MASK;
    secret ^= secret >> 5;
    (secret ^ secret << 11) & MASK
}

fn single_bits() -> [u32; BITS] {
    std::array::from_fn(|bit| 1 << bit)
}

fn advance(secrets: &mut [u32; BITS], steps: usize) {
    for _ in 0..steps {
        secrets.iter_mut().for_each(|secret| *secret = step(*secret));
    }
}

fn part1(seeds: &[u64]) -> u64 {
    let mut images = single_bits();
    advance(&mut images, STEPS);
    let last = |&seed: &u64| {
        (0..BITS).fold(0, |secret, bit| secret ^ (images[bit] * (seed >> bit & 1) as u32))
    };
    seeds.iter().map(last).map(u64::from).sum()
}

#[derive(Clone, Copy)]
struct Pattern {
    total: u16,
    last_buyer: u16,
}

fn require_few(seeds: &[u64]) -> Result<()> {
    if seeds.len() > MAX_SEEDS {
        return Err(Error::new(format!("there are more than {MAX_SEEDS} seeds")));
    }
    Ok(())
}

fn part2(seeds: &[u64]) -> Result<u32> {
    require_few(seeds)?;
    let mut totals = vec![0; PATTERNS];
    for batch in seeds.chunks(BATCH) {
        totals
            .iter_mut()
            .zip(sales(batch))
            .for_each(|(total, pattern)| *total += u32::from(pattern.total));
    }
    Ok(totals.into_iter().max().unwrap_or(0))
}

fn sales(seeds: &[u64]) -> Vec<Pattern> {
    let mut table = vec![Pattern { total: 0, last_buyer: 0 }; PATTERNS];
    let patterns = &mut table[..];
    for (&seed, buyer) in seeds.iter().zip(1..) {
        let (mut secret, mut price, mut steps) = (seed as u32, (seed % 10) as u32, 0);
        // These are the last one, two and three changes.
        let (mut one, mut two, mut three) = (0, 0, 0);
        while steps < STEPS {
            secret = step(secret);
            let next = secret % 10;
            let change = 9 + next - price;
            let pattern = &mut patterns[(three * 19 + change) as usize];
            (price, steps) = (next, steps + 1);
            (three, two, one) = (two * 19 + change, one * 19 + change, change);
            if steps >= 4 && pattern.last_buyer != buyer {
                pattern.total += price as u16;
                pattern.last_buyer = buyer;
            }
        }
    }
    table
}
