//! Reads lines with single spaces, with no branch that depends on a word's length.
//!
//! A vector turns each letter into its bit, and a product adds up the bits of a word. The word repeats
//! no letter exactly when that sum has a bit for each.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::{Entry, Pattern};
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 64;
const BITS: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0];

pub(super) fn shortcut() -> Fast<Vec<Entry<'static>>> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Vec<Entry<'_>>> {
    let padded = [input.as_bytes(), &[0; LANES]].concat();
    vectorised!(simd => {
        let (mut entries, mut at) = (Vec::with_capacity(input.len() / LANES), 0);
        while at < input.len() || entries.is_empty() {
            let mut entry = Entry { source: &input[at..], patterns: [0; 10], output: [0; 4] };
            at += read_words(simd, &padded[at..], &mut entry.patterns, b' ')?;
            at += padded[at..].starts_with(b"| ").then_some(2)?;
            at += read_words(simd, &padded[at..], &mut entry.output, b'\n')?;
            entries.push(entry);
        }
        Some(entries)
    })
}

/// Reads the `patterns` and the `last` byte after them, and tells how long all that is.
#[inline(always)]
fn read_words<S: Simd>(simd: S, text: &[u8], patterns: &mut [Pattern], last: u8) -> Option<usize> {
    let text = text.first_chunk::<LANES>()?;
    let (wires, mut bits) = (u8x64::load_array_ref(simd, text) - b'a', [0; LANES + 8]);
    let table = u8x64::block_splat(u8x16::load_array(simd, BITS));
    table.swizzle_dyn_within_blocks(wires & 7).store_slice(&mut bits[..LANES]);
    let (mut others, mut start, count) = (wires.simd_gt(6).to_bitmask(), 0, patterns.len());
    for (index, pattern) in patterns.iter_mut().enumerate() {
        let end = others.trailing_zeros() as usize;
        let length = end - start;
        if !(1..=7).contains(&length)
            || *text.get(end)? != if index + 1 == count { last } else { b' ' }
        {
            return None;
        }
        let word = u64::from_le_bytes(*bits[start..].first_chunk()?) << (64 - 8 * length);
        *pattern = super::sum_of_bytes(word);
        if pattern.count_ones() as usize != length {
            return None;
        }
        (start, others) = (end + 1, others & (others - 1));
    }
    Some(start)
}
