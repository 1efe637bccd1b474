//! Part two with the arithmetic in vector lanes and the table small enough to stay in the cache.
//!
//! A step is linear over bits, so any secret of a buyer can be had without those before it. Each
//! lane takes one stretch of the buyer's day.
//!
//! Five prices give the same changes as five that are all higher by one, which leaves
//! 10^5 - 9^5 patterns. The weights 9^4, 9^3 * 10, ..., 10^4 add up to just that number, so modulo
//! it the weighted sum of five prices depends only on their changes. No two patterns share a sum.

use std::sync::atomic::{AtomicUsize, Ordering};

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u32x16;

use super::{BITS, MASK, MAX_SEEDS, STEPS, step};
use crate::puzzles::common::threads;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 64;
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
    // Each thread has tables to fill, so it takes batch after batch.
    let (next, tasks) = (AtomicUsize::new(0), seeds.len().div_ceil(4 * BATCH));
    let batch = || seeds.chunks(BATCH).nth(next.fetch_add(1, Ordering::Relaxed));
    let tasks = if tasks > 1 { tasks.min(threads::count()) } else { 1 };
    let shares = threads::map(tasks, |_| vectorised!(wide simd => sales(simd, &batch, &jumps)));
    let totals = shares.into_iter().flatten().reduce(|mut totals, share| {
        totals.iter_mut().zip(share).for_each(|(total, more)| *total += more);
        totals
    });
    totals.unwrap_or_default().into_iter().fold(0, u32::max)
}

/// What each pattern fetches from the buyers of these batches, if any were left.
#[inline(always)]
fn sales<'a, S: Simd>(
    simd: S,
    batch: &impl Fn() -> Option<&'a [u64]>,
    jumps: &Jumps,
) -> Option<Vec<u32>> {
    let (mut seeds, mut totals, mut table) = (batch()?, vec![0; PATTERNS.into()], vec![0; 1 << 16]);
    let mut day = Day { prices: [0; _], patterns: [0; _], offers: [0; _] };
    while !seeds.is_empty() {
        for (buyer, &seed) in seeds.iter().enumerate() {
            let buyer = (buyer as u16 + 1) << TOTAL_BITS;
            day.fill(simd, seed, buyer, jumps);
            day.sell(buyer, table.first_chunk_mut().expect("each `u16` has an entry"));
        }
        for (total, entry) in totals.iter_mut().zip(&mut table) {
            *total += u32::from(std::mem::take(entry) & TOTAL);
        }
        seeds = batch().unwrap_or_default();
    }
    Some(totals)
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
    fn fill<S: Simd>(&mut self, simd: S, seed: u64, buyer: u16, jumps: &Jumps) {
        let (mut secrets, mut bits) = ([u32x16::splat(simd, 0); LANES / 16], seed as u32 & MASK);
        while bits != 0 {
            let images = jumps[bits.trailing_zeros() as usize].as_chunks().0;
            for (secret, image) in secrets.iter_mut().zip(images) {
                *secret ^= u32x16::load_array_ref(simd, image);
            }
            bits &= bits - 1;
        }
        for row in self.prices.as_chunks_mut::<LANES>().0 {
            let mut prices = secrets;
            for (price, secret) in prices.iter_mut().zip(&mut secrets) {
                // As 4,096 ends in 6, this ends in the secret's last digit and fits 15 bits.
                *price = (*secret >> 12) * 6 + (*secret & 4095);
                *secret ^= *secret << 6 & MASK;
                *secret ^= *secret >> 5;
                *secret ^= *secret << 11 & MASK;
            }
            prices[0].relaxed_narrow(prices[1]).store_slice(&mut row[..LANES / 2]);
            prices[2].relaxed_narrow(prices[3]).store_slice(&mut row[LANES / 2..]);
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
        // The runs after the day's end fetch nothing, so all lanes can be equally long.
        for row in RUNS % STRETCH..STRETCH {
            self.offers[row * LANES + RUNS / STRETCH] = buyer;
        }
    }

    /// Adds the price at each pattern's first run. `buyer` is above every earlier one in `table`.
    #[inline(never)]
    fn sell(&self, buyer: u16, table: &mut [u16; 1 << 16]) {
        let rows = self
            .patterns
            .as_chunks::<{ 8 * LANES }>()
            .0
            .iter()
            .zip(self.offers.as_chunks::<{ 8 * LANES }>().0);
        for lane in 0..RUNS / STRETCH + 1 {
            // Eight rows at a time make a loop that is unrolled.
            for (patterns, offers) in rows.clone() {
                for row in 0..8 {
                    let entry = &mut table[patterns[row * LANES + lane] as usize];
                    let sold = (*entry & TOTAL) + offers[row * LANES + lane];
                    *entry = std::hint::select_unpredictable(*entry < buyer, sold, *entry);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;

    use super::*;

    #[test]
    fn batches_add_up_across_threads() {
        let mut rng = Rng::new(22);
        for count in [0, BATCH + 1, 4 * BATCH + 1] {
            let seeds = Vec::from_iter((0..count).map(|_| rng.range(0..=1_u64 << 26)));
            assert_eq!(Some(best_total(&seeds)), super::super::part2(&seeds).ok());
        }
    }
}
