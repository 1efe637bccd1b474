//! A bit for each byte of a text or a grid, so that 64 of them can be looked at in one step.

use std::ops::RangeInclusive;

use fearless_simd::prelude::*;

use crate::puzzles::common::vector::vectorised;

/// The places of the bytes that are `wanted`, which must not include zero. The lowest bit is first,
/// and at least one word of zeros follows the bit for the end of the bytes.
pub fn of(bytes: &[u8], wanted: RangeInclusive<u8>) -> Vec<u64> {
    let (blocks, rest) = bytes.as_chunks();
    let (mut words, mut last) = (vec![0; blocks.len() + 2], [0; 64]);
    last[..rest.len()].copy_from_slice(rest);
    let (low, span) = (*wanted.start(), wanted.end() - wanted.start());
    vectorised!(simd => for (index, word) in words[..=blocks.len()].iter_mut().enumerate() {
        *word = matches(simd, blocks.get(index).unwrap_or(&last), low, span);
    });
    words
}

/// The part of `space` that starts where a line of the cache does, and is up to 64 bytes shorter. A
/// vector that lies across two lines takes twice as long.
#[inline]
pub fn aligned<T>(space: &mut [T]) -> &mut [T] {
    let start = space.as_ptr().align_offset(64).min(64 / size_of::<T>());
    &mut space[start..]
}

#[inline]
pub fn has(set: &[u64], bit: usize) -> bool {
    set[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline]
pub fn insert(set: &mut [u64], bit: usize) {
    set[bit / 64] |= 1 << (bit % 64);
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
