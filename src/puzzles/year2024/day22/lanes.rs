//! Part two with the arithmetic in vector lanes and the table small enough to stay in the cache.
//!
//! A step is linear over bits, so any secret of a buyer can be had without those before it. Each
//! lane takes one stretch of the buyer's day.
//!
//! Five prices give the same changes as five that are all higher by one, which leaves
//! 10^5 - 9^5 patterns. The weights 9^4, 9^3 * 10, ..., 10^4 add up to just that number, so modulo
//! it the weighted sum of five prices depends only on their changes. No two patterns share a sum.

use advent_runner::Result;

use super::{BITS, MASK, STEPS, require_few, step};
use crate::puzzles::common::threads;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
const STRETCH: usize = STEPS.div_ceil(LANES);
/// A day has this many runs of five prices, a few less than the lanes work out.
const RUNS: usize = STEPS - 3;
const PATTERNS: u16 = 40_951;
/// An entry of the table has a pattern's total in these low bits, and its last buyer above.
const TOTAL_BITS: u32 = 10;
const TOTAL: u16 = (1 << TOTAL_BITS) - 1;
/// As many buyers as an entry can tell apart. Their prices fit the total.
const BATCH: usize = 63;

/// For each bit of a seed, what it has become at the start of each lane's stretch.
type Jumps = [[u32; LANES]; BITS];

pub fn part2(seeds: &[u64]) -> Result<u32> {
    // Unoptimised, the lanes are slower than the plain walk. Tests still reach them with few
    // buyers.
    if cfg!(debug_assertions) && seeds.len() > 2 * BATCH {
        return super::part2(seeds);
    }
    require_few(seeds)?;
    let jumps = jumps();
    let tasks = if seeds.len() <= 4 * BATCH { 1 } else { 2 * threads::count() };
    let share = seeds.len().div_ceil(tasks).max(BATCH);
    let mut shares = threads::map(seeds.len().div_ceil(share), |task| {
        sales(&seeds[task * share..seeds.len().min((task + 1) * share)], &jumps)
    });
    let mut totals = shares.pop().unwrap_or_default();
    for share in &shares {
        totals.iter_mut().zip(share).for_each(|(total, more)| *total += more);
    }
    Ok(totals.into_iter().fold(0, u32::max))
}

fn jumps() -> Jumps {
    let (mut images, mut jumps) = (super::single_bits(), [[0; LANES]; BITS]);
    for lane in 0..LANES {
        jumps.iter_mut().zip(images).for_each(|(starts, image)| starts[lane] = image);
        super::advance(&mut images, STRETCH);
    }
    jumps
}

/// What each pattern fetches from these buyers.
fn sales(seeds: &[u64], jumps: &Jumps) -> Vec<u32> {
    let (mut totals, mut table) = (vec![0; PATTERNS as usize], [0; 1 << 16]);
    let mut day = Day { prices: [0; _], patterns: [0; _], offers: [0; _] };
    for batch in seeds.chunks(BATCH) {
        for (buyer, &seed) in batch.iter().enumerate() {
            let buyer = (buyer as u16 + 1) << TOTAL_BITS;
            vectorised!(_ => day.fill(seed, buyer, jumps));
            day.sell(buyer, &mut table);
        }
        for (total, entry) in totals.iter_mut().zip(&mut table) {
            *total += u32::from(std::mem::take(entry) & TOTAL);
        }
    }
    totals
}

/// One buyer's day, with a row for each step of a stretch and a column for each lane.
#[repr(align(64))]
struct Day {
    prices: [u16; (STRETCH + 4) * LANES],
    /// Each is that of the price at the same place and the four below it.
    patterns: [u16; STRETCH * LANES],
    /// For each pattern, the buyer and the last price as an entry of the table.
    offers: [u16; STRETCH * LANES],
}

impl Day {
    #[inline(always)]
    fn fill(&mut self, seed: u64, buyer: u16, jumps: &Jumps) {
        let (mut secrets, mut bits) = ([0; LANES], seed as u32 & MASK);
        while bits != 0 {
            let (images, mut lane) = (&jumps[bits.trailing_zeros() as usize], 0);
            while lane < LANES {
                secrets[lane] ^= images[lane];
                lane += 1;
            }
            bits &= bits - 1;
        }
        let mut row = 0;
        while row < STRETCH + 4 {
            let mut lane = 0;
            while lane < LANES {
                // As 4,096 ends in 6, this ends in the secret's last digit and fits 16 bits.
                let secret = secrets[lane];
                self.prices[row * LANES + lane] = ((secret >> 12) * 6 + (secret & 4095)) as u16;
                secrets[lane] = step(secret);
                lane += 1;
            }
            row += 1;
        }
        let mut at = 0;
        while at < self.prices.len() {
            self.prices[at] %= 10;
            at += 1;
        }
        // A wide seed's high bits count for this one price.
        self.prices[0] = (seed % 10) as u16;
        let (prices, mut at) = (&self.prices, 0);
        while at < STRETCH * LANES {
            let (a, b, c) = (prices[at], prices[at + LANES], prices[at + 2 * LANES]);
            let (d, e) = (prices[at + 3 * LANES], prices[at + 4 * LANES]);
            let sum = 6561 * a as u32
                + 7290 * b as u32
                + 8100 * c as u32
                + 9000 * d as u32
                + 10_000 * e as u32;
            // These are the weights over `PATTERNS`, in 4,096ths and rounded down.
            let quotient = (656 * a + 729 * b + 810 * c + 900 * d + 1000 * e) >> 12;
            // The quotient may be one short, but only where the rest still fits 16 bits.
            let rest = (sum - quotient as u32 * PATTERNS as u32) as u16;
            self.patterns[at] = if rest < PATTERNS { rest } else { rest - PATTERNS };
            self.offers[at] = buyer + e;
            at += 1;
        }
    }

    /// Adds the price at each pattern's first run. `buyer` is above every earlier one in `table`.
    fn sell(&self, buyer: u16, table: &mut [u16; 1 << 16]) {
        for lane in 0..LANES {
            let (rows, mut row) = (STRETCH.min(RUNS - lane * STRETCH), 0);
            while row < rows {
                let at = row * LANES + lane;
                let entry = &mut table[self.patterns[at] as usize];
                let sold = (*entry & TOTAL) + self.offers[at];
                *entry = if *entry < buyer { sold } else { *entry };
                row += 1;
            }
        }
    }
}
