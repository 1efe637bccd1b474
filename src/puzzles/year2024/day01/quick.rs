//! Reads lines of two five-digit numbers, which are short enough for a radix sort of two passes.

use advent_runner::Fast;

use super::Columns;

const LINE: usize = "12345   12345\n".len();
/// Two digits of this many bits hold 99,999.
const DIGIT_BITS: usize = 9;
const BASE: usize = 1 << DIGIT_BITS;

pub fn shortcut() -> Fast<Columns> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Columns> {
    let (lines, []) = input.as_bytes().as_chunks::<LINE>() else { return None };
    let (mut left, mut right) = (vec![0; lines.len()], vec![0; lines.len()]);
    for row in 0..lines.len() {
        let line = &lines[row];
        let [_, _, _, _, _, b' ', b' ', b' ', .., b'\n'] = line else { return None };
        left[row] = number(u64::from_le_bytes(*line.first_chunk()?) << 24)?;
        right[row] = number(u64::from_le_bytes(*line.last_chunk()?) << 8)?;
    }
    sort(&mut left);
    sort(&mut right);
    Some(Columns { left, right })
}

/// The number in the five high bytes.
#[inline]
fn number(text: u64) -> Option<u64> {
    let digits = (text ^ 0x3030_3030_3030_3030) & !0xff_ffff;
    if (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0 != 0 {
        return None;
    }
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul(10_000 << 32 | 1) >> 32)
}

fn sort(numbers: &mut [u64]) {
    let (low, high) = (|n: u64| n as usize % BASE, |n: u64| n as usize / BASE % BASE);
    let (mut by_low, mut by_high) = ([0; BASE], [0; BASE]);
    for &number in &*numbers {
        by_low[low(number)] += 1;
        by_high[high(number)] += 1;
    }
    let (mut lower, mut higher) = (0, 0);
    for digit in 0..BASE {
        (by_low[digit], lower) = (lower, lower + by_low[digit]);
        (by_high[digit], higher) = (higher, higher + by_high[digit]);
    }
    let halfway = &mut vec![0; numbers.len()][..];
    for &number in &*numbers {
        halfway[by_low[low(number)]] = number;
        by_low[low(number)] += 1;
    }
    for &number in &*halfway {
        numbers[by_high[high(number)]] = number;
        by_high[high(number)] += 1;
    }
}
