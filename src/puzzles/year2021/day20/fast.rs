//! The same steps for 64 pixels at once.
//!
//! The rule's 512 bits fit in one vector. The upper two rows of a pixel's block choose a byte of it,
//! and the lowest row chooses a bit of that. The image keeps its top left corner, below a margin of
//! three rows, and so grows into the background at the end of each row, which the next row borders.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::{MAX_PIXELS, Map, RULE};
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 64;

pub(super) fn solver() -> Fast<Map> {
    Fast::parsed()
        .part1(|map: &Map| vectorised!(wide simd => lit_after(simd, map, 2)))
        .part2(|map: &Map| vectorised!(wide simd => lit_after(simd, map, 50)))
}

#[inline(always)]
fn lit_after<S: Simd>(simd: S, Map { rule, image }: &Map, steps: usize) -> Option<u32> {
    let stride = (image.width() + 2 * steps + 2).next_multiple_of(LANES);
    let size =
        Some(stride * (image.height() + 2 * steps + 3)).filter(|&size| size <= MAX_PIXELS)?;
    let (mut pixels, mut next, mut background) = (vec![0; size], vec![0; size], 0);
    for (row, padded) in image.rows().zip(pixels.chunks_mut(stride).skip(3)) {
        padded[..row.len()].copy_from_slice(row);
    }
    let byte = |at: usize| rule[8 * at..][..8].iter().rfold(0, |byte, bit| byte << 1 | bit);
    let bytes = u8x64::load_array(simd, std::array::from_fn(byte));
    let bits = u8x64::load_array(simd, std::array::from_fn(|lane| 1 << (lane % 8)));
    for rows in (1..=steps).map(|step| 3 + image.height() + 2 * step) {
        pixels[..3 * stride].fill(background);
        pixels[(rows - 2) * stride..rows * stride].fill(background);
        for left in (0..stride).step_by(LANES) {
            let (mut upper, mut lower) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for at in (1..rows).map(|y| y * stride + left) {
                let row = &pixels[at - 2..at + LANES];
                let first = u8x64::from_slice(simd, &row[..LANES]);
                let pair = first + first + u8x64::from_slice(simd, &row[1..=LANES]);
                let triple = pair + pair + u8x64::from_slice(simd, &row[2..]);
                let lit = bytes.swizzle_dyn(upper) & bits.swizzle_dyn_within_blocks(triple);
                lit.min(1).store_slice(&mut next[at..at + LANES]);
                (upper, lower) = (lower << 3 | triple, triple);
            }
        }
        std::mem::swap(&mut pixels, &mut next);
        background = rule[usize::from(background) * (RULE - 1)];
    }
    (background == 0).then(|| pixels[3 * stride..].iter().map(|&pixel| u32::from(pixel)).sum())
}
