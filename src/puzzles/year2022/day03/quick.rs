//! Reads lines of under 64 letters. One vector comparison finds where a line's letters end, and the
//! set of a half is the `or` of its letters' bits, which vectors make eight at a time.

use advent_runner::Fast;
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u8x64};

use super::Rucksack;
use crate::puzzles::common::vector::vectorised;

pub fn shortcut() -> Fast<Vec<Rucksack<'static>>> {
    Fast::reading(|input| vectorised!(simd => read(simd, input)))
}

#[inline(always)]
fn read<S: Simd>(simd: S, mut rest: &str) -> Option<Vec<Rucksack<'_>>> {
    let (mut rucksacks, mut padded) = (Vec::with_capacity(rest.len() / 24), [0; 64]);
    while !rest.is_empty() {
        let block = rest.as_bytes().first_chunk().unwrap_or_else(|| {
            padded[..rest.len()].copy_from_slice(rest.as_bytes());
            padded[rest.len()] = 0;
            &padded
        });
        let is_letter = ((u8x64::from_slice(simd, block) | 0x20) - b'a').simd_lt(26);
        let length = is_letter.to_bitmask().trailing_ones() as usize;
        if length == 0 || length % 2 == 1 || block.get(length) != Some(&b'\n') {
            return None;
        }
        let (left, right) = block[..length].split_at(length / 2);
        rucksacks.push(Rucksack { line: rest.get(..length)?, halves: [set(left), set(right)] });
        rest = rest.get(length + 1..)?;
    }
    Some(rucksacks)
}

#[inline(always)]
fn set(half: &[u8]) -> u64 {
    let bits = |letters: &[u8]| letters.iter().fold(0, |set, letter| set | 1 << (letter % 64));
    let Some(last) = half.last_chunk::<8>() else { return bits(half) };
    // A letter counted twice changes nothing, so the last eight may overlap the others.
    let mut lanes = last.map(|letter| 1_u64 << (letter % 64));
    for eight in half[..half.len() - 1].as_chunks::<8>().0 {
        for lane in 0..8 {
            lanes[lane] |= 1 << (eight[lane] % 64);
        }
    }
    lanes.into_iter().fold(0, |set, lane| set | lane)
}
