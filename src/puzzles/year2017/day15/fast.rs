//! Both parts in vector lanes and threads.
//!
//! The value `n` steps on is this one times the factor's `n`th power, so a block of values is one
//! value times a table of powers, and a thread can start anywhere.
//!
//! Modulo 2^31 - 1, doubling rotates a value's bits. Part one turns the low 16 to the top, where two
//! values that agree are nearly the same fraction of the modulus. Floating point shows which blocks
//! have so close a pair, and only those are worked out exactly.
//!
//! In part two a thread sifts a stretch of each generator, and then waits its turn with the judge.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use advent_runner::{Fast, Params};
use fearless_simd::prelude::*;

use super::{FACTORS, MAX_PAIRS1, MAX_PAIRS2, MODULUS, MULTIPLES, PAIRS1, PAIRS2, agreements};
use crate::puzzles::common::threads;
use crate::puzzles::common::vector::vectorised;

const BLOCK: usize = 256;
/// The pairs in a task of part one.
const SHARE: usize = 512 * BLOCK;
/// About how many pairs a stretch of part two yields.
const STRETCH: usize = 128 * BLOCK;
/// More would only wait for the judge.
const MAX_SIFTERS: usize = 8;
const SPINS: usize = 2000;
/// Unoptimised, the lanes are slower than the plain loop, so a debug build uses them only for short work.
const MAX_IN_LANES: usize = if cfg!(debug_assertions) { 1_000_000 } else { usize::MAX };

pub fn solver() -> Fast<[u64; 2]> {
    Fast::parsed().part1(part1).part2(part2)
}

#[repr(C, align(64))]
struct Generator {
    /// The first powers of the factor, from the factor itself.
    powers: [u32; BLOCK],
    /// Each power over the modulus.
    fractions: [f64; BLOCK],
    seed: u64,
}

impl Generator {
    fn both(seeds: &[u64; 2]) -> [Self; 2] {
        [0, 1].map(|which| {
            let mut power = 1;
            let powers = [(); BLOCK].map(|()| {
                power = times(power, FACTORS[which]);
                power as u32
            });
            let fractions = powers.map(|power| f64::from(power) / MODULUS as f64);
            Self { powers, fractions, seed: seeds[which] % MODULUS }
        })
    }

    fn after(&self, mut steps: usize) -> u64 {
        let (mut value, mut power) = (self.seed, self.powers[0].into());
        while steps > 0 {
            value = times(value, if steps % 2 == 1 { power } else { 1 });
            (power, steps) = (times(power, power), steps / 2);
        }
        value
    }

    #[inline(always)]
    fn next_block(&self, value: u64) -> u64 {
        times(value, self.powers[BLOCK - 1].into())
    }
}

#[inline(always)]
fn times(a: u64, b: u64) -> u64 {
    let (low, high) = ((a * b) as u32 & MODULUS as u32, ((a * b) >> 31) as u32);
    (low + high).min((low + high).wrapping_sub(MODULUS as u32)).into()
}

fn part1(seeds: &[u64; 2], params: &Params) -> Option<usize> {
    let pairs = Some(params.get(&PAIRS1)).filter(|&pairs| pairs <= MAX_PAIRS1)?;
    Some(if pairs > MAX_IN_LANES {
        agreements::<1, 1>(seeds, pairs)
    } else {
        all_pairs(seeds, pairs)
    })
}

fn all_pairs(seeds: &[u64; 2], pairs: usize) -> usize {
    let both = &Generator::both(seeds);
    let counts = threads::map(pairs.div_ceil(SHARE), |task| {
        let (first, length) = (task * SHARE, SHARE.min(pairs - task * SHARE));
        vectorised!(wide simd => screen(simd, both, first, length))
    });
    counts.iter().sum()
}

/// How many of these pairs agree.
#[inline(always)]
fn screen<S: Simd>(simd: S, [a, b]: &[Generator; 2], first: usize, pairs: usize) -> usize {
    // In a sum with this, the last 16 bits of a float are the first 16 after the point. Two values
    // that agree are within one unit there, or two with rounding, so their sum ends in 0 to 4.
    let base = S::f64s::splat(simd, (3_u64 << 35) as f64 + 2.0 / 65_536.0);
    let (mut x, mut y) = (times(a.after(first), 1 << 15), times(b.after(first), 1 << 15));
    let (lanes, mut count) = (S::f64s::LEN, 0);
    for done in (0..pairs).step_by(BLOCK) {
        let (plus, minus) = (S::f64s::splat(simd, x as f64), S::f64s::splat(simd, -(y as f64)));
        let mut least = S::u16s::splat(simd, u16::MAX);
        for (p, q) in a.fractions.chunks_exact(lanes).zip(b.fractions.chunks_exact(lanes)) {
            let sum = S::f64s::from_slice(simd, p).mul_add(plus, base);
            least =
                least.min(S::f64s::from_slice(simd, q).mul_add(minus, sum).bitcast::<S::u16s>());
        }
        if (least.bitcast::<S::i64s>() & 0xffff).simd_lt(5).any_true() {
            let agree =
                |(&p, &q): (&u32, &u32)| (times(x, p.into()) ^ times(y, q.into())) >> 15 == 0;
            let powers = a.powers[..BLOCK.min(pairs - done)].iter().zip(&b.powers);
            count += powers.map(|powers| u32::from(agree(powers))).sum::<u32>() as usize;
        }
        (x, y) = (a.next_block(x), b.next_block(y));
    }
    count
}

struct Judge {
    /// Values of the generator that is ahead, which wait for the other's.
    waiting: [Vec<u32>; 2],
    pairs_left: usize,
    count: usize,
}

impl Judge {
    /// Takes the next values of each generator.
    #[inline(always)]
    fn take(&mut self, mut fresh: [&[u32]; 2]) {
        let mut compare = |a: &[u32], b: &[u32]| {
            let pairs = a.len().min(b.len()).min(self.pairs_left);
            let agree = a[..pairs].iter().zip(b).map(|(a, b)| u32::from((a ^ b) << 16 == 0));
            self.count += agree.sum::<u32>() as usize;
            self.pairs_left -= pairs;
            pairs
        };
        for (waiting, others) in self.waiting.iter_mut().zip(fresh.iter_mut().rev()) {
            let pairs = compare(waiting, others);
            waiting.drain(..pairs);
            *others = &others[pairs..];
        }
        let pairs = compare(fresh[0], fresh[1]);
        for (waiting, values) in self.waiting.iter_mut().zip(fresh) {
            waiting.extend_from_slice(&values[pairs..]);
        }
    }
}

fn part2(seeds: &[u64; 2], params: &Params) -> Option<usize> {
    let pairs = Some(params.get(&PAIRS2)).filter(|&pairs| pairs <= MAX_PAIRS2)?;
    if pairs > MAX_IN_LANES {
        return Some(agreements::<{ MULTIPLES[0] }, { MULTIPLES[1] }>(seeds, pairs));
    }
    sifted_pairs(seeds, pairs)
}

fn sifted_pairs(seeds: &[u64; 2], pairs: usize) -> Option<usize> {
    let both = &Generator::both(seeds);
    // A seed of 0 would yield at every step, and run ever further ahead.
    if both.iter().any(|generator| generator.seed == 0) {
        return None;
    }
    let judge = Mutex::new(Judge { waiting: Default::default(), pairs_left: pairs, count: 0 });
    let (next, turn) = (AtomicUsize::new(0), AtomicUsize::new(0));
    threads::map(threads::count().min(MAX_SIFTERS), |_| {
        let mut sifted = MULTIPLES.map(|multiple| vec![0; STRETCH * multiple as usize]);
        loop {
            let stretch = next.fetch_add(1, Ordering::Relaxed);
            let lengths = [0, 1].map(|which| {
                let (generator, room) = (&both[which], &mut sifted[which][..]);
                let value = generator.after(stretch * room.len());
                vectorised!(wide simd => sift(simd, generator, value, MULTIPLES[which], room))
            });
            // The wait is mostly far shorter than the time slice that yielding may give away.
            for tries in (0..).take_while(|_| turn.load(Ordering::Acquire) != stretch) {
                if tries < SPINS { std::hint::spin_loop() } else { std::thread::yield_now() }
            }
            let mut judge = judge.lock().expect("no thread panics");
            vectorised!(_ => judge.take([0, 1].map(|which| &sifted[which][..lengths[which]])));
            let is_done = judge.pairs_left == 0;
            drop(judge);
            turn.store(stretch + 1, Ordering::Release);
            if is_done {
                return;
            }
        }
    });
    Some(judge.into_inner().ok()?.count)
}

/// Makes as many values after `value` as `room` holds, and counts the multiples, which it puts at
/// the front. Their top bits may be wrong.
#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    generator: &Generator,
    mut value: u64,
    multiple: u64,
    room: &mut [u32],
) -> usize {
    const LOW: u64 = u32::MAX as u64;
    let (lanes, mut length) = (S::u32s::LEN, 0);
    for _ in 0..room.len() / BLOCK {
        // A product's remainder is its low 31 bits plus the rest, which doubling puts in the high half.
        let doubled = S::u64s::splat(simd, 2 * value) & LOW;
        for powers in generator.powers.chunks_exact(lanes) {
            let powers = S::u32s::from_slice(simd, powers);
            let pairs: S::u64s = powers.bitcast();
            let (even, odd) = ((pairs & LOW) * doubled, (pairs >> 32) * doubled);
            let rest: S::u32s = (even >> 32 | odd & !LOW).bitcast();
            let sums = ((powers * value as u32) & MODULUS as u32) + rest;
            let values = sums + (sums >> 31);
            let kept = (values & (multiple as u32 - 1)).simd_eq(0);
            values.compress(kept).store_slice(&mut room[length..length + lanes]);
            length += kept.to_bitmask().count_ones() as usize;
        }
        value = generator.next_block(value);
    }
    length
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_may_end_anywhere_in_a_block_or_stretch() {
        // The last seeds agree at once.
        for seeds in [[65, 8921], [MODULUS - 1, u64::MAX], [48_271 * 8, 16_807 * 8]] {
            for pairs in [0, 1, BLOCK + 1, 5 * STRETCH + 7] {
                let plain = agreements::<1, 1>(&seeds, pairs);
                assert_eq!(all_pairs(&seeds, pairs), plain);
                let plain = agreements::<4, 8>(&seeds, pairs);
                assert_eq!(sifted_pairs(&seeds, pairs), Some(plain));
            }
        }
    }
}
