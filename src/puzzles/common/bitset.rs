//! A bit for each byte of a text or a grid, so that 64 of them can be looked at in one step.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;

use crate::puzzles::common::vector::vectorised;

pub struct Bitset {
    /// The lowest bit is first. At least one word of zeros follows the bit for the end of the bytes.
    pub words: Vec<u64>,
}

impl Bitset {
    /// The places of the bytes that are `wanted`, which must not include zero.
    pub fn of(bytes: &[u8], wanted: RangeInclusive<u8>) -> Self {
        let (blocks, rest) = bytes.as_chunks();
        let (mut words, mut last) = (vec![0; blocks.len() + 2], [0; 64]);
        last[..rest.len()].copy_from_slice(rest);
        let (low, span) = (*wanted.start(), wanted.end() - wanted.start());
        vectorised!(simd => for (index, word) in words[..=blocks.len()].iter_mut().enumerate() {
            *word = matches(simd, blocks.get(index).unwrap_or(&last), low, span);
        });
        Self { words }
    }

    /// The 64 bits from `at` on, which may be the end of the bytes.
    #[inline]
    pub fn window(&self, at: usize) -> u64 {
        let pair = u128::from(self.words[at / 64 + 1]) << 64 | u128::from(self.words[at / 64]);
        (pair >> (at % 64)) as u64
    }

    pub fn count(&self) -> usize {
        let mut count = 0;
        vectorised!(_ => for word in &self.words {
            count += word.count_ones() as usize;
        });
        count
    }

    /// The set bits in order, unless there are too many bytes to number.
    pub fn places(&self) -> Option<Vec<u32>> {
        u32::try_from(64 * self.words.len()).ok()?;
        let count = self.count();
        let mut places = vec![0; count + 4];
        vectorised!(_ => list(&self.words, &mut places));
        places.truncate(count);
        Some(places)
    }
}

/// The words of `set` from the bit `start` on, as far as they are whole.
#[inline(always)]
pub fn shifted(set: &[u64], start: usize) -> impl Iterator<Item = u64> {
    let (words, shift) = (&set[start / 64..], start % 64);
    words.iter().zip(&words[1..]).map(move |(low, high)| low >> shift | high << 1 << (63 - shift))
}

#[inline(always)]
fn matches<S: Simd>(simd: S, block: &[u8; 64], low: u8, span: u8) -> u64 {
    let (mut word, mut at) = (0, 0);
    while at < 64 {
        let bytes = S::u8s::from_slice(simd, &block[at..at + S::u8s::LEN]);
        word |= (bytes - low).simd_le(span).to_bitmask() << at;
        at += S::u8s::LEN;
    }
    word
}

/// Writes four places at a time, which makes the branch easier to predict. Later ones overwrite
/// those that were too many.
#[inline(always)]
fn list(words: &[u64], places: &mut [u32]) {
    let (mut listed, mut base) = (0, 0);
    for &(mut word) in words {
        let mut next = listed;
        listed += word.count_ones() as usize;
        while next < listed {
            for place in &mut places[next..next + 4] {
                *place = base + word.trailing_zeros();
                word &= word.wrapping_sub(1);
            }
            next += 4;
        }
        base += 64;
    }
}
