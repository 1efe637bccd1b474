//! Finds the instructions 64 bytes at a time, and reads both operands of a product from one word.
//!
//! Comparing shifted copies of the text gives a bit for each `mul(`, and for each `do`. What
//! follows a `mul(` is at most eight bytes, in which the first two that are no digits must be `,`
//! and `)`.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::puzzles::common::digits::value;
use crate::puzzles::common::vector::vectorised;

const BLOCK: usize = 64;
/// A block, and the rest of an instruction that starts at its end.
const WINDOW: usize = BLOCK + "mul(123,123)".len();

/// Each product, and whether it is enabled.
type Products = Vec<(u32, bool)>;

pub fn shortcut() -> Fast<Products> {
    Fast::reading(|memory| Some(read(memory.as_bytes())))
        .part1(|products: &Products| Some(total(products, true)))
        .part2(|products: &Products| Some(total(products, false)))
}

fn total(products: &[(u32, bool)], counts_all: bool) -> u64 {
    let mut sum = 0;
    for &(product, is_enabled) in products {
        sum += u64::from(product) * u64::from(is_enabled | counts_all);
    }
    sum
}

fn read(memory: &[u8]) -> Products {
    let mut text = vec![0; memory.len() + WINDOW];
    text[..memory.len()].copy_from_slice(memory);
    let mut starts = vec![0; memory.len().div_ceil(BLOCK)];
    vectorised!(simd => mark_starts(simd, &text, &mut starts));
    let (mut products, mut is_enabled) = (Vec::with_capacity(memory.len() / 16), true);
    for (block, mut starts) in starts.into_iter().enumerate() {
        while starts != 0 {
            let rest = &text[block * BLOCK + starts.trailing_zeros() as usize..][..12];
            starts &= starts - 1;
            match *rest {
                [b'm', _, _, _, a, b, c, d, e, f, g, h] => {
                    products
                        .push((product(u64::from_le_bytes([a, b, c, d, e, f, g, h])), is_enabled));
                }
                [_, _, b'(', b')', ..] => is_enabled = true,
                [_, _, b'n', b'\'', b't', b'(', b')', ..] => is_enabled = false,
                _ => {}
            }
        }
    }
    products
}

#[inline(always)]
fn mark_starts<S: Simd>(simd: S, text: &[u8], starts: &mut [u64]) {
    let mut block = 0;
    while block < starts.len() {
        let window = &text[block * BLOCK..][..WINDOW];
        let (mut found, mut index) = ([0; 6], 0);
        while index < found.len() {
            let bytes = u8x64::from_slice(simd, &window[index % 4..][..BLOCK]);
            found[index] = bytes.simd_eq(b"mul(do"[index]).to_bitmask();
            index += 1;
        }
        starts[block] = found[0] & found[1] & found[2] & found[3] | found[4] & found[5];
        block += 1;
    }
}

/// Zero unless the bytes of `text`, lowest first, start with two operands and their `)`.
#[inline]
fn product(text: u64) -> u32 {
    const ONES: u64 = u64::MAX / 255;
    let digits = text ^ (ONES * 0x30);
    let others = (digits | ((digits & (ONES * 0x7f)) + ONES * 0x76)) & (ONES * 0x80);
    // These count bits, up to the byte after each operand.
    let comma = others.trailing_zeros() & 0x38;
    let bracket = (others & others.wrapping_sub(1)).trailing_zeros() & 0x38;
    let second = bracket.wrapping_sub(comma + 8);
    let is_whole = (comma.wrapping_sub(8) <= 16)
        & (second.wrapping_sub(8) <= 16)
        & ((text >> comma) as u8 == b',')
        & ((text >> bracket) as u8 == b')');
    if !is_whole {
        return 0;
    }
    value((digits as u32) << (32 - comma))
        * value(((digits >> (comma + 8)) as u32) << (32 - second))
}
