//! Part two with the arithmetic in vector lanes and the table small enough to stay in the cache.
//!
//! A step is linear over bits, so any secret of a buyer can be had without those before it. Each
//! lane takes one stretch of the buyer's day.
//!
//! Five prices give the same changes as five that are all higher by one, which leaves
//! 10^5 - 9^5 patterns. The weights 9^4, 9^3 * 10, ..., 10^4 add up to just that number, so modulo
//! it the weighted sum of five prices depends only on their changes. No two patterns share a sum.

use advent_runner::Fast;

use super::{BITS, MASK, MAX_SEEDS, STEPS, step};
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

pub fn solver() -> Fast<Vec<u64>> {
    Fast::parsed().part2(|seeds: &[u64]| (seeds.len() <= MAX_SEEDS).then(|| best_total(seeds)))
}

fn best_total(seeds: &[u64]) -> u32 {
    let mut images: [u32; BITS] = std::array::from_fn(|bit| 1 << bit);
    let mut jumps = [[0; LANES]; BITS];
    for lane in 0..LANES {
        jumps.iter_mut().zip(images).for_each(|(starts, image)| starts[lane] = image);
        (0..STRETCH).for_each(|_| images = images.map(step));
    }
    let tasks = if seeds.len() <= 4 * BATCH { 1 } else { 2 * threads::count() };
    let shares: Vec<_> = seeds.chunks(seeds.len().div_ceil(tasks).max(BATCH)).collect();
    let mut shares = threads::map(shares.len(), |task| sales(shares[task], &jumps));
    let mut totals = shares.pop().unwrap_or_default();
    for share in &shares {
        totals.iter_mut().zip(share).for_each(|(total, more)| *total += more);
    }
    totals.into_iter().fold(0, u32::max)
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
            let images = &jumps[bits.trailing_zeros() as usize];
            secrets.iter_mut().zip(images).for_each(|(secret, image)| *secret ^= image);
            bits &= bits - 1;
        }
        for row in self.prices.as_chunks_mut::<LANES>().0 {
            for (price, secret) in row.iter_mut().zip(&mut secrets) {
                // As 4,096 ends in 6, this ends in the secret's last digit and fits 16 bits.
                *price = ((*secret >> 12) * 6 + (*secret & 4095)) as u16;
                *secret = step(*secret);
            }
        }
        for price in &mut self.prices {
            *price %= 10;
        }
        // A wide seed's high bits count for this one price.
        self.prices[0] = (seed % 10) as u16;
        for at in 0..STRETCH * LANES {
            let price = |row: usize| self.prices[at + row * LANES];
            let (a, b, c, d, e) = (price(0), price(1), price(2), price(3), price(4));
            // These are the weights over `PATTERNS`, in 4,096ths and rounded down. The quotient may
            // be one short, but only where the rest still fits 16 bits, so the sum may wrap.
            let quotient = (656 * a + 729 * b + 810 * c + 900 * d + 1000 * e) >> 12;
            let sum =
                (6561 * a).wrapping_add((729 * b + 810 * c + 900 * d + 1000 * e).wrapping_mul(10));
            let rest = sum.wrapping_sub(quotient.wrapping_mul(PATTERNS));
            self.patterns[at] = rest.min(rest.wrapping_sub(PATTERNS));
            self.offers[at] = buyer + e;
        }
    }

    /// Adds the price at each pattern's first run. `buyer` is above every earlier one in `table`.
    fn sell(&self, buyer: u16, table: &mut [u16; 1 << 16]) {
        for lane in 0..LANES {
            for row in 0..STRETCH.min(RUNS - lane * STRETCH) {
                let at = row * LANES + lane;
                let entry = &mut table[self.patterns[at] as usize];
                let sold = (*entry & TOTAL) + self.offers[at];
                *entry = std::hint::select_unpredictable(*entry < buyer, sold, *entry);
            }
        }
    }
}
