//! The same step for 64 pixels at once.
//!
//! The rule's 512 bits fit in one vector. The upper two rows of a pixel's block choose a byte of it,
//! and the lowest row chooses a bit of that. It is not the default because it is the slower way
//! without optimisation.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use super::{Area, RULE};
use crate::puzzles::common::vector::vectorised;

pub const LANES: usize = 64;

pub fn enhance(rule: &[u8; RULE], pixels: &[u8], next: &mut [u8], area: Area) {
    let mut packed = [0; LANES];
    for (byte, entries) in packed.iter_mut().zip(rule.as_chunks().0) {
        // The product gathers the lowest bits of eight bytes in its highest byte.
        *byte = (u64::from_le_bytes(*entries).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    }
    vectorised!(simd => strips(simd, packed, pixels, next, area));
}

#[inline(always)]
fn strips<S: Simd>(simd: S, rule: [u8; LANES], pixels: &[u8], next: &mut [u8], area: Area) {
    let rule = u8x64::load_array(simd, rule);
    let bits = u8x64::block_splat(u8x16::load_array(
        simd,
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
    ));
    // From the right, since the last strip may spill into the start of the next row.
    for strip in (0..area.width.div_ceil(LANES)).rev() {
        let left = strip * LANES;
        let (mut upper, mut lower) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
        for y in 0..area.height + 2 {
            let row = &pixels[y * area.stride + left..][..LANES + 2];
            let first = u8x64::from_slice(simd, &row[..LANES]);
            let pair = first + first + u8x64::from_slice(simd, &row[1..=LANES]);
            let triple = pair + pair + u8x64::from_slice(simd, &row[2..]);
            let lit = rule.swizzle_dyn(upper) & bits.swizzle_dyn_within_blocks(triple);
            lit.min(1).store_slice(&mut next[y * area.stride + left + 2..][..LANES]);
            (upper, lower) = (lower << 3 | triple, triple);
        }
    }
}
