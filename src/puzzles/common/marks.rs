//! Where certain bytes are in a text, found 64 at a time and kept as a bit for each.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::puzzles::common::vector::vectorised;

/// The words end with a blank one.
pub struct Marks(pub Vec<u64>);

impl Marks {
    /// `wanted` must not include the zero byte.
    pub fn new(text: &[u8], wanted: RangeInclusive<u8>) -> Self {
        let (blocks, rest) = text.as_chunks();
        let mut last = [0; 64];
        last[..rest.len()].copy_from_slice(rest);
        let mut words = vec![0; blocks.len() + 2];
        mark(blocks, &wanted, &mut words);
        mark(&[last], &wanted, &mut words[blocks.len()..]);
        Self(words)
    }

    /// The bits of the 64 bytes from `start`, which is at most the length of the text.
    #[inline]
    pub fn window(&self, start: usize) -> u64 {
        let (low, high) = (self.0[start / 64], self.0[start / 64 + 1]);
        (((high as u128) << 64 | low as u128) >> (start % 64)) as u64
    }

    pub fn count(&self) -> usize {
        vectorised!(_ => {
            let mut count = 0;
            for word in &self.0 {
                count += word.count_ones() as usize;
            }
            count
        })
    }

    /// The offsets of the marked bytes in rising order, for a text of under 4 GB.
    pub fn places(&self) -> Vec<u32> {
        const BATCH: usize = 8;
        let (words, count) = (&self.0[..], self.count());
        vectorised!(_ => {
            let (mut places, mut end, mut base) = (vec![0; count + BATCH], 0, 0);
            for &(mut word) in words {
                let mut next = end;
                end += word.count_ones() as usize;
                // Whole batches spare a branch for each bit. The next word overwrites the excess.
                while next < end {
                    for place in &mut places[next..next + BATCH] {
                        *place = u32::wrapping_add(base, word.trailing_zeros());
                        word &= word.wrapping_sub(1);
                    }
                    next += BATCH;
                }
                base = base.wrapping_add(64);
            }
            places.truncate(count);
            places
        })
    }
}

fn mark(blocks: &[[u8; 64]], wanted: &RangeInclusive<u8>, words: &mut [u64]) {
    let (least, spread) = (*wanted.start(), wanted.end() - wanted.start());
    vectorised!(simd => for (block, word) in blocks.iter().zip(words) {
        *word = (u8x64::load_array_ref(simd, block) - least).simd_le(spread).to_bitmask();
    });
}
