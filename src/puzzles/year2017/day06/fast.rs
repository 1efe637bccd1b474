//! Sixteen banks as the bytes of one vector, and a single run that remembers every state.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use rustc_hash::FxHashMap;

use crate::puzzles::common::vector::vectorised;

/// Even if one bank gets them all, a byte holds 15 more.
const MAX_BLOCKS: u64 = 240;
const MAX_ROUNDS: usize = 200_000;

/// The rounds after which a state is first seen, and seen again.
type Repeat = (usize, usize);

pub fn solver() -> Fast<Repeat> {
    Fast::reading(read)
        .part1(|&(_, again): &Repeat| Some(again))
        .part2(|&(first, again): &Repeat| Some(again - first))
}

fn read(input: &str) -> Option<Repeat> {
    let banks: [u64; 16] = super::parse(input).ok()?.try_into().ok()?;
    let banks = (banks.iter().sum::<u64>() <= MAX_BLOCKS).then(|| banks.map(|it| it as u8))?;
    vectorised!(simd => repeat(u8x16::from_slice(simd, &banks), simd))
}

#[inline(always)]
fn repeat<S: Simd>(mut banks: u8x16<S>, simd: S) -> Option<Repeat> {
    let mut seen = FxHashMap::with_capacity_and_hasher(7000, Default::default());
    let places = u8x16::from_fn(simd, |place| place as u8);
    for round in 0..MAX_ROUNDS {
        if let Some(first) = seen.insert(u128::from_ne_bytes(banks.into()), round as u32) {
            return Some((first as usize, round));
        }
        let blocks = banks.reduce_max();
        let fullest = u8x16::splat(simd, banks.simd_eq(blocks).to_bitmask().trailing_zeros() as u8);
        // How many banks are dealt to after each, in one lap.
        let later = (fullest - places) & 15;
        banks = later.simd_eq(0).select(later, banks) + ((later + blocks) >> 4);
    }
    None
}
