//! The dial as a running total that never wraps, so that no turn waits for the one before it.
//!
//! A turn to the right meets zero once for each multiple of a hundred in `(from, to]`, and one to
//! the left for each in `[to, from)`. Lines of up to three digits are read as one word each.

use advent_runner::Fast;

use super::{POSITIONS, START};
use crate::puzzles::common::marks::Marks;
use crate::puzzles::common::vector::vectorised;

const LAP: u32 = POSITIONS as u32;

/// The turns in `MAX_BYTES` come to less than this, at 999 steps for five bytes.
const ORIGIN: u32 = 20_000_000 * LAP;
const MAX_BYTES: usize = 6_000_000;

pub fn shortcut() -> Fast<Vec<u32>> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// The total at the start and after each turn.
fn read(input: &str) -> Option<Vec<u32>> {
    if input.len() > MAX_BYTES || !input.ends_with('\n') {
        return None;
    }
    let text = input.as_bytes();
    let ends = Marks::new(text, b'\n'..=b'\n').places();
    let (mut totals, mut start, mut faults) = (vec![0; ends.len() + 1], 0, 0);
    let words = &mut totals[1..];
    for (word, &end) in words.iter_mut().zip(&ends) {
        let length = end - start;
        let bytes = match text[start as usize..].first_chunk() {
            Some(&bytes) => bytes,
            None => [text[start as usize], *text.get(start as usize + 1)?, b'\n', 0],
        };
        faults |= u32::from(length.wrapping_sub(2) > 2);
        (*word, start) = (u32::from_le_bytes(bytes), end + 1);
    }
    faults |= vectorised!(_ => decode(words));
    let mut total = ORIGIN + START as u32;
    for turn in &mut totals {
        total = total.wrapping_add(*turn);
        *turn = total;
    }
    (faults == 0).then_some(totals)
}

/// Turns the first four bytes of each line into its signed steps. Returns 0 if all are well formed.
#[inline(always)]
fn decode(words: &mut [u32]) -> u32 {
    const END: u32 = (b'\n' ^ b'0') as u32;
    let mut faults = 0;
    for word in words {
        let (letter, digits) = (*word & 0xff, *word >> 8 ^ 0x30_3030);
        let (first, second, third) = (digits & 0xff, digits >> 8 & 0xff, digits >> 16);
        let (has_second, has_third) = (second != END, (second != END) & (third != END));
        let steps = if has_second { first * 10 + second } else { first };
        let steps = if has_third { steps * 10 + third } else { steps };
        let (is_left, is_right) = (letter == b'L' as u32, letter == b'R' as u32);
        faults |= (!(is_left | is_right) | (first > 9)) as u32;
        faults |= (has_second & (second > 9) | has_third & (third > 9)) as u32;
        *word = if is_left { steps.wrapping_neg() } else { steps };
    }
    faults
}

fn part1(totals: &[u32]) -> Option<u32> {
    let mut zeros = 0;
    vectorised!(_ => for &total in totals {
        zeros += total.is_multiple_of(LAP) as u32;
    });
    Some(zeros)
}

fn part2(totals: &[u32]) -> Option<u32> {
    let mut zeros = 0;
    vectorised!(_ => for (&from, &to) in totals.iter().zip(&totals[1..]) {
        let (low, high) = if to < from { (to - 1, from - 1) } else { (from, to) };
        zeros += high / LAP - low / LAP;
    });
    Some(zeros)
}
