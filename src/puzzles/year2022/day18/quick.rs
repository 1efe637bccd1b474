//! Reading small coordinates sixty-four bytes at a time.
//!
//! A number of one or two digits is known from the two bytes before the separator that ends it. So
//! every byte is treated as a separator, and the results of the real ones are packed together.

use advent_runner::Shortcut;
use fearless_simd::prelude::{Select, SimdBase, SimdMask};
use fearless_simd::{Simd, u8x64};

use super::Droplet;
use crate::puzzles::vector::vectorised;

/// Added to a number that ends its line.
const LAST: u8 = 128;

pub fn shortcut() -> Shortcut<Droplet> {
    Shortcut::new(read)
        .part1(|droplet: &Droplet| Some(droplet.surface()))
        .part2(|droplet: &Droplet| Some(droplet.outer_surface()))
}

fn read(input: &str) -> Option<Droplet> {
    let (numbers, largest) = vectorised!(simd => numbers(simd, input.as_bytes()))?;
    let width = usize::from(largest) + 3;
    let (cubes, rest) = numbers.as_chunks::<3>();
    if width > 64 || !rest.is_empty() || !input.ends_with('\n') {
        return None;
    }
    let mut columns = vec![0; width * width];
    for &[x, y, z] in cubes {
        if (x | y | !z) & LAST != 0 {
            return None;
        }
        columns[usize::from(y + 1) * width + usize::from(x + 1)] |= 2 << (z - LAST);
    }
    Some(Droplet { columns, width })
}

/// The numbers that a comma or a newline follows, and the largest of them.
#[inline(always)]
fn numbers<S: Simd>(simd: S, text: &[u8]) -> Option<(Vec<u8>, u8)> {
    let (chunks, rest) = text.as_chunks::<64>();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    let zero = u8x64::splat(simd, 0);
    let (mut numbers, mut count) = (vec![0; text.len() / 2 + 64], 0);
    let (mut values_before, mut digits_before, mut largest) = (zero, 0_u64, zero);
    for index in 0..=chunks.len() {
        let (chunk, present) =
            chunks.get(index).map_or((&last, (1 << rest.len()) - 1), |chunk| (chunk, u64::MAX));
        let bytes = u8x64::load_array_ref(simd, chunk);
        let (values, is_newline) = (bytes - b'0', bytes.simd_eq(b'\n'));
        let (is_digit, is_end) = (values.simd_le(9), bytes.simd_eq(b',') | is_newline);
        let (digits, ends) = (is_digit.to_bitmask(), is_end.to_bitmask());
        let (one_back, two_back) =
            (digits << 1 | digits_before >> 63, digits << 2 | digits_before >> 62);
        if digits & !(one_back & two_back) | ends & one_back != present {
            return None;
        }
        let values = is_digit.select(values, zero);
        let tens = values_before.slide::<62>(values);
        let number = values_before.slide::<63>(values) + tens * 10;
        largest = largest.max(is_end.select(number, zero));
        is_newline
            .select(number + LAST, number)
            .compress(is_end)
            .store_slice(&mut numbers[count..][..64]);
        count += ends.count_ones() as usize;
        (values_before, digits_before) = (values, digits);
    }
    numbers.truncate(count);
    Some((numbers, largest.reduce_max()))
}
