//! Monkey market: pseudorandom secrets, and the run of price changes that sells best.
//!
//! A step is linear over bits, so 2,000 steps of any seed are the XOR of those of its single bits.
//! Part two has to walk every sequence, with each run of four changes as a number in base 19.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

const STEPS: usize = 2000;
const BITS: usize = 24;
const MASK: u32 = (1 << BITS) - 1;
const MAX_SEEDS: usize = 300_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 22, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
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

fn part1(seeds: &[u64]) -> u64 {
    let mut images: [u32; BITS] = std::array::from_fn(|bit| 1 << bit);
    (0..STEPS).for_each(|_| images = images.map(step));
    let last = |&seed: &u64| {
        (0..BITS).fold(0, |secret, bit| secret ^ (images[bit] * (seed >> bit & 1) as u32))
    };
    seeds.iter().map(last).map(u64::from).sum()
}

fn part2(seeds: &[u64]) -> Result<u32> {
    if seeds.len() > MAX_SEEDS {
        return Err(Error::new(format!("there are more than {MAX_SEEDS} seeds")));
    }
    // For each run of four changes, what it has fetched and the last buyer who sold at it.
    let mut sales = vec![(0, 0); 19 * 19 * 19 * 19];
    for (&seed, buyer) in seeds.iter().zip(1_u32..) {
        let (mut secret, mut price, mut changes) = (seed as u32, (seed % 10) as u32, [0; 4]);
        for earlier_changes in 0..STEPS {
            secret = step(secret);
            changes = [changes[1], changes[2], changes[3], 9 + secret % 10 - price];
            price = secret % 10;
            let [a, b, c, d] = changes;
            let (total, last_buyer) = &mut sales[(((a * 19 + b) * 19 + c) * 19 + d) as usize];
            if earlier_changes >= 3 && *last_buyer != buyer {
                (*total, *last_buyer) = (*total + price, buyer);
            }
        }
    }
    Ok(sales.into_iter().map(|(total, _)| total).fold(0, u32::max))
}
