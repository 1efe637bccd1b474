//! Checking packets sixty-four bytes at a time.
//!
//! Without spaces, the grammar comes down to two things. Each byte must suit the one before it, which
//! is a few operations on a bit mask for each kind of byte. And the depth, a running sum, must be
//! zero at the end of each line and nowhere else. The sum wraps, but it can only climb to zero at a
//! `[`, which no line may end with, so that merely declines a very deep packet.

use advent_runner::Fast;
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, i8x64, u8x64};

use crate::puzzles::common::vector::vectorised;

pub fn shortcut() -> Fast<Vec<&'static str>> {
    Fast::reading(|input| vectorised!(simd => read(simd, input)))
}

#[inline(always)]
fn read<S: Simd>(simd: S, input: &str) -> Option<Vec<&str>> {
    let (chunks, rest) = input.as_bytes().as_chunks::<64>();
    let mut last = [b'\n'; 64];
    last[..rest.len()].copy_from_slice(rest);
    let (mut packets, mut start) = (Vec::with_capacity(input.len() / 64), 0);
    // Masks of the chunk before, whose top bits precede this chunk.
    let (mut opens, mut items, mut digits, mut commas, mut level) = (0, 0, 0, 0, u64::MAX);
    let (mut depth, mut faults) = (0_i8, 0);
    for index in 0..=chunks.len() {
        let bytes = u8x64::load_array_ref(simd, chunks.get(index).unwrap_or(&last));
        let (is_open, is_close) = (bytes.simd_eq(b'['), bytes.simd_eq(b']'));
        let depths = running_sums(simd, is_close.to_vector() - is_open.to_vector()) + depth;
        depth = depths[63];
        let (open, close) = (is_open.to_bitmask(), is_close.to_bitmask());
        let (comma, newline) =
            (bytes.simd_eq(b',').to_bitmask(), bytes.simd_eq(b'\n').to_bitmask());
        let digit = (bytes - b'0').simd_le(9).to_bitmask();
        let after =
            |earlier: &mut u64, mask: u64| mask << 1 | std::mem::replace(earlier, mask) >> 63;
        let (after_open, after_item) = (after(&mut opens, open), after(&mut items, digit | close));
        let (after_digit, after_comma) = (after(&mut digits, digit), after(&mut commas, comma));
        let outside = after(&mut level, depths.simd_eq(0).to_bitmask());
        let after_newline = !(after_open | after_item | after_comma);
        faults |= !(open & !after_item
            | digit & (after_open | after_comma | after_digit)
            | close & (after_open | after_item)
            | comma & after_item
            | newline & (after_item | after_newline));
        faults |= outside ^ (newline | after_newline);

        let mut ends = newline & after_item;
        while ends != 0 {
            let end = index * 64 + ends.trailing_zeros() as usize;
            packets.push(input.get(start..end)?.trim_ascii_start());
            (start, ends) = (end, ends & (ends - 1));
        }
    }
    (faults == 0 && packets.len() % 2 == 0).then_some(packets)
}

#[inline(always)]
fn running_sums<S: Simd>(simd: S, mut sums: i8x64<S>) -> i8x64<S> {
    let zero = i8x64::splat(simd, 0);
    sums += zero.slide::<63>(sums);
    sums += zero.slide::<62>(sums);
    sums += zero.slide::<60>(sums);
    sums += zero.slide::<56>(sums);
    sums += zero.slide::<48>(sums);
    sums + zero.slide::<32>(sums)
}
