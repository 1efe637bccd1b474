//! Sixty-four lines at once, each in a lane of its own, read from right to left.
//!
//! The best digits of what has been read are kept in order. A new digit takes the first place if it
//! is no smaller than the digit there, which then tries for the second place in the same way.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64};

use crate::puzzles::common::marks::Marks;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 64;

/// A single line takes as much room as 64 do.
const MAX_LENGTH: usize = 1000;

/// The side of the squares of digits that are transposed at once.
const SIDE: usize = 16;

pub struct Banks {
    length: usize,
    /// For each 64 lines, the digits of each column. The lanes past the last line hold zeros.
    columns: Vec<[u8; LANES]>,
}

pub fn shortcut() -> Fast<Banks> {
    Fast::reading(read)
        .part1(|banks: &Banks| total(banks, 2))
        .part2(|banks: &Banks| total(banks, 12))
}

/// Takes lines of one length.
fn read(input: &str) -> Option<Banks> {
    let (length, text) = (input.find('\n')?, input.as_bytes());
    let lines = text.len() / (length + 1);
    if !(1..=MAX_LENGTH).contains(&length) || lines * (length + 1) != text.len() {
        return None;
    }
    let mut columns = vec![[0; LANES]; lines.div_ceil(LANES) * length];
    for line in 0..lines {
        if text[line * (length + 1) + length] != b'\n' {
            return None;
        }
    }
    if Marks::new(text, b'1'..=b'9').count() != lines * length {
        return None;
    }
    for line in (0..lines).step_by(SIDE) {
        let block = &mut columns[line / LANES * length..][..length];
        let rest = &text[line * (length + 1)..];
        // The last squares reach past the text, so they are read from a longer copy.
        let reach = SIDE * (length + 2);
        if rest.len() >= reach {
            transpose(rest, block, line % LANES);
        } else {
            let mut longer = vec![0; reach];
            longer[..rest.len()].copy_from_slice(rest);
            transpose(&longer, block, line % LANES);
        }
    }
    Some(Banks { length, columns })
}

/// Puts the first sixteen lines of `digits` into `columns`, from `lane` on.
fn transpose(digits: &[u8], columns: &mut [[u8; LANES]], lane: usize) {
    let stride = columns.len() + 1;
    vectorised!(simd => for (index, columns) in columns.chunks_mut(SIDE).enumerate() {
        let mut rows = [u8x16::splat(simd, 0); SIDE];
        for y in 0..SIDE {
            rows[y] = u8x16::from_slice(simd, &digits[y * stride + index * SIDE..][..SIDE]) & 0xf;
        }
        // Each shuffle rotates the eight bits of a byte's place by one, so four exchange x and y.
        for _ in 0..4 {
            let old = rows;
            for y in 0..SIDE / 2 {
                (rows[2 * y], rows[2 * y + 1]) = old[y].interleave(old[y + SIDE / 2]);
            }
        }
        for x in 0..columns.len() {
            rows[x].store_slice(&mut columns[x][lane..lane + SIDE]);
        }
    });
}

fn total(banks: &Banks, count: usize) -> Option<u128> {
    let (first_kept, mut total) = (banks.length.checked_sub(count)?, 0);
    for columns in banks.columns.chunks(banks.length) {
        let (mut offered, mut number) = (columns[..first_kept].to_vec(), 0);
        for last in &columns[first_kept..] {
            let best = fill_place(last, &mut offered);
            number =
                number * 10 + u64::from(best.iter().map(|&digit| u16::from(digit)).sum::<u16>());
        }
        total += u128::from(number);
    }
    Some(total)
}

/// The digits that end up in a place. Those `offered` give way to those that the place hands on.
fn fill_place(first: &[u8; LANES], offered: &mut [[u8; LANES]]) -> [u8; LANES] {
    vectorised!(simd => {
        let mut held = u8x64::load_array_ref(simd, first);
        for column in offered.iter_mut().rev() {
            let digits = u8x64::load_array_ref(simd, column);
            digits.simd_ge(held).select(held, u8x64::splat(simd, 0)).store_array(column);
            held = held.max(digits);
        }
        held.to_array()
    })
}
