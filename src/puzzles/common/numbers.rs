//! All the numbers of a text, found 64 bytes at a time, for shortcuts.
//!
//! Reading from left to right must finish one number to know where the next starts. Here one vector
//! comparison marks every digit of a block, and the end of each number follows from the marks. What
//! stands between the numbers is kept as the text's shape, so that a shortcut can check it at once.

use fearless_simd::prelude::{Select, SimdBase, SimdMask};
use fearless_simd::{Simd, mask8x64, u8x64};

use super::vector::vectorised;

const BLOCK: usize = 64;
/// The bytes before a block that reading its numbers looks at.
const BEHIND: usize = 8;
const BATCH: usize = 256;

pub struct Numbers<T> {
    pub values: Vec<T>,
    /// The text with each run of digits as one `0`. A sign stays in it.
    pub shape: Vec<u8>,
}

impl<T> Numbers<T> {
    /// The values, if the shape is `pattern` over and over, as in `b"0-0,0-0\n"`.
    pub fn in_lines_of(self, pattern: &[u8]) -> Option<Vec<T>> {
        repeats(&self.shape, pattern).then_some(self.values)
    }
}

/// Whether `shape` is `pattern` once or more.
pub fn repeats(shape: &[u8], pattern: &[u8]) -> bool {
    let is_whole = shape.len().is_multiple_of(pattern.len());
    is_whole && shape.strip_prefix(pattern).is_some_and(|rest| shape.starts_with(rest))
}

/// The numbers of `text`, if each has one or two digits and something after it.
pub fn short(text: &str) -> Option<Numbers<u8>> {
    vectorised!(simd => short_with(simd, text.as_bytes()))
}

/// The numbers of `text`, if each has at most seven digits and something after it.
pub fn long(text: &str) -> Option<Numbers<u32>> {
    vectorised!(simd => long_with(simd, text.as_bytes()))
}

#[inline(always)]
fn short_with<S: Simd>(simd: S, text: &[u8]) -> Option<Numbers<u8>> {
    let mut blocks = Blocks::new(text)?;
    let (mut values, mut count) = (vec![0; text.len() / 2 + BLOCK], 0);
    let mut too_long = false;
    while let Some((window, ends)) = blocks.next(simd) {
        let (hundreds, tens) = (digits(simd, window, 2), digits(simd, window, 1));
        let has_tens = tens.simd_lt(10);
        too_long |= (ends & has_tens & hundreds.simd_lt(10)).any_true();
        let value = digits(simd, window, 0) + has_tens.select(tens * 10, u8x64::splat(simd, 0));
        count += pack(simd, value, ends, &mut values[count..]);
    }
    values.truncate(count);
    (!too_long).then(|| blocks.finish(values))
}

#[inline(always)]
fn long_with<S: Simd>(simd: S, text: &[u8]) -> Option<Numbers<u32>> {
    let mut blocks = Blocks::new(text)?;
    let (mut values, mut too_long) = (Vec::with_capacity(text.len() / 4), false);
    // The eight bytes that end with each number's last digit, gathered until a batch is worth it.
    let (mut words, mut count) = ([0_u64; BATCH + BLOCK], 0);
    while let Some((window, ends)) = blocks.next(simd) {
        let mut ends = ends.to_bitmask();
        // Four at a time, whether or not there are that many, spares hard branches.
        let found = ends.count_ones() as usize;
        for four in words[count..][..found.next_multiple_of(4)].as_chunks_mut::<4>().0 {
            for word in four {
                let end = ends.trailing_zeros() as usize;
                *word = u64::from_le_bytes(*window[end + 1..].first_chunk()?);
                ends &= ends.wrapping_sub(1);
            }
        }
        count += found;
        if count >= BATCH || blocks.start >= text.len() {
            let known = values.len();
            values.resize(known + std::mem::take(&mut count), 0);
            for (value, &word) in values[known..].iter_mut().zip(&words) {
                let (number, has_start) = last_number(word);
                (*value, too_long) = (number, too_long | !has_start);
            }
        }
    }
    (!too_long).then(|| blocks.finish(values))
}

/// The number that ends eight bytes, and whether its start is among them.
#[inline(always)]
fn last_number(word: u64) -> (u32, bool) {
    const EACH: u64 = u64::MAX / 0xff;

    let digits = word ^ (EACH * b'0' as u64);
    let others = (((digits & (EACH * 0x7f)) + EACH * (0x80 - 10)) | digits) & (EACH * 0x80);
    // The last byte that is no digit clears itself and all before it.
    let mut before = others | (others - (others >> 7));
    before |= before >> 8;
    before |= before >> 16;
    before |= before >> 32;
    // Neighbours join into pairs, fours and eights.
    let digits = digits & !before;
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours as u32 * 10_000 + (fours >> 32) as u32, others != 0)
}

/// A block, with the bytes before it and one after.
type Window = [u8; BEHIND + BLOCK + 1];

/// The block as it stood `back` bytes earlier, with digits as 0 to 9 and all else above.
#[inline(always)]
fn digits<S: Simd>(simd: S, window: &Window, back: isize) -> u8x64<S> {
    u8x64::from_slice(simd, &window[BEHIND.wrapping_add_signed(-back)..][..BLOCK]) - b'0'
}

/// Writes the `chosen` bytes to the start of `to`, and tells how many they are.
#[inline(always)]
fn pack<S: Simd>(simd: S, bytes: u8x64<S>, chosen: mask8x64<S>, to: &mut [u8]) -> usize {
    simd.compress_u8x64(bytes, chosen).store_slice(&mut to[..BLOCK]);
    chosen.to_bitmask().count_ones() as usize
}

/// Walks through a text and notes its shape. Marks stay vectors, since for AVX2 the compiler takes
/// 64-bit masks apart bit by bit.
struct Blocks<'a> {
    text: &'a [u8],
    start: usize,
    /// Stands in for the text at its two ends.
    padded: Window,
    shape: Vec<u8>,
    shape_length: usize,
}

impl<'a> Blocks<'a> {
    #[inline]
    fn new(text: &'a [u8]) -> Option<Self> {
        let (padded, shape) = ([0; _], vec![0; text.len() + BLOCK]);
        (!text.last()?.is_ascii_digit()).then_some(Self {
            text,
            start: 0,
            padded,
            shape,
            shape_length: 0,
        })
    }

    /// The next block, and those of its bytes that are the last digit of a number.
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S) -> Option<(&Window, mask8x64<S>)> {
        let (text, start) = (self.text, self.start);
        let left = text.len().checked_sub(start).filter(|&left| left > 0)?;
        let window = match text.get(start.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk) {
            Some(window) => window,
            None => pad(text, start, &mut self.padded),
        };
        let (here, ahead) = (digits(simd, window, 0), digits(simd, window, -1));
        let is_digit = here.simd_lt(10);
        let inner = is_digit & ahead.simd_lt(10);
        let shape = is_digit.select(u8x64::splat(simd, 0), here) + b'0';
        let kept = pack(simd, shape, !inner, &mut self.shape[self.shape_length..]);
        // The padding after the text has no digits, so all of it was kept.
        self.shape_length += kept - BLOCK.saturating_sub(left);
        self.start += BLOCK;
        Some((window, is_digit & !inner))
    }

    fn finish<T>(mut self, values: Vec<T>) -> Numbers<T> {
        self.shape.truncate(self.shape_length);
        Numbers { values, shape: self.shape }
    }
}

#[cold]
fn pad<'w>(text: &[u8], start: usize, window: &'w mut Window) -> &'w Window {
    let known = &text[start.saturating_sub(BEHIND)..text.len().min(start + BLOCK + 1)];
    window.fill(0);
    window[BEHIND.saturating_sub(start)..][..known.len()].copy_from_slice(known);
    window
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::Rng;
    use itertools::Itertools;

    use super::*;

    #[test]
    fn numbers_and_shape_are_those_that_reading_each_byte_finds() {
        for seed in 0..2000 {
            let (rng, most_digits) = (&mut Rng::new(seed), [2, 3, 7, 8][seed as usize % 4]);
            let (mut text, mut shape, mut written) = (String::new(), String::new(), Vec::new());
            for _ in 0..rng.range(1..=60) {
                let length = if rng.chance(5) { most_digits } else { rng.range(1..=2) };
                let number = (0..length).map(|_| rng.range(0..=9)).join("");
                let gap = rng.pick(&["\n", "-", "/", ":", "\0", "°¹", " -> "]);
                text += &format!("{number}{gap}");
                shape += &format!("0{gap}");
                written.push(number);
            }
            let expected = |digits| {
                let values =
                    written.iter().map(|number| number.parse::<u32>().unwrap()).collect_vec();
                written
                    .iter()
                    .all(|number| number.len() <= digits)
                    .then(|| (values, shape.clone().into_bytes()))
            };
            let widen = |values: Vec<u8>| values.into_iter().map(u32::from).collect();
            assert_eq!(short(&text).map(|found| (widen(found.values), found.shape)), expected(2));
            assert_eq!(long(&text).map(|found| (found.values, found.shape)), expected(7));
        }
    }

    #[test]
    fn a_shape_repeats_only_in_whole_lines() {
        let shapes = ["0,0\n", "0,0\n0,0\n", "0,0\n0,", "0,0\n0;0\n", ""];
        assert_eq!(
            shapes.map(|shape| repeats(shape.as_bytes(), b"0,0\n")),
            [true, true, false, false, false]
        );
    }
}
