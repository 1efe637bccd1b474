//! With a bit for each cell, the box around a number or a star is three short windows.
//!
//! The text is used as it stands, between blank rows, and its line breaks keep the rows apart.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::{decimal, stride, word_before};

/// A number with more digits is left to the plain form.
const MAX_DIGITS: usize = 7;

pub struct Schematic {
    cells: Vec<u8>,
    stride: usize,
    digits: Bitset,
    symbols: Bitset,
    /// The last digit of each number.
    lasts: Bitset,
}

pub fn shortcut() -> Fast<Schematic> {
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &'static str) -> Option<Schematic> {
    let stride = stride(input.as_bytes())?;
    let margin = stride + MAX_DIGITS + 2;
    let mut cells = vec![b'.'; input.len() + 2 * margin];
    cells[margin..][..input.len()].copy_from_slice(input.as_bytes());
    let (digits, dots) = (Bitset::of(&cells, b'0'..=b'9'), Bitset::of(&cells, b'.'..=b'.'));
    let mut symbols = Bitset::of(&cells, b'!'..=b'~');
    if symbols.count() + input.len() / stride != cells.len() {
        return None;
    }
    let mut lasts = Bitset { words: vec![0; digits.words.len()] };
    for index in 0..digits.words.len() - 1 {
        symbols.words[index] &= !(digits.words[index] | dots.words[index]);
        lasts.words[index] = digits.words[index] & !digits.window(64 * index + 1);
        // Shifts by one, two and four leave something only of a run that is too long.
        let mut run = u128::from(digits.words[index + 1]) << 64 | u128::from(digits.words[index]);
        run &= run >> 1;
        run &= run >> 2;
        if run & run >> 4 != 0 {
            return None;
        }
    }
    Some(Schematic { cells, stride, digits, symbols, lasts })
}

impl Schematic {
    /// The length and the value of the number whose last digit is at `last`.
    #[inline]
    fn number(&self, last: usize) -> (usize, u64) {
        let length = (self.digits.window(last - MAX_DIGITS) as u8).leading_ones() as usize;
        (length, decimal(word_before(&self.cells, last + 1), length))
    }
}

fn part1(schematic: &Schematic) -> Option<u64> {
    let (Schematic { symbols, stride, .. }, mut total) = (schematic, 0);
    for &last in &schematic.lasts.places()? {
        let (length, value) = schematic.number(last as usize);
        let left = last as usize - length;
        let near =
            symbols.window(left - stride) | symbols.window(left) | symbols.window(left + stride);
        total += value * u64::from(near & ((4 << length) - 1) != 0);
    }
    Some(total)
}

fn part2(schematic: &Schematic) -> Option<u128> {
    let (Schematic { digits, stride, .. }, mut total) = (schematic, 0);
    for &star in &Bitset::of(&schematic.cells, b'*'..=b'*').places()? {
        // Four bits a row, of which one is spare, and a bit for the leftmost digit of each number.
        let corner = star as usize - stride - 1;
        let row = |row: usize| (digits.window(corner + row * stride) & 7) << (4 * row);
        let near = row(0) | row(1) | row(2);
        let firsts = near & !(near << 1);
        let later = firsts & firsts.wrapping_sub(1);
        if later != 0 && later & (later - 1) == 0 {
            let value = |bits: u64| {
                let bit = bits.trailing_zeros() as usize;
                let at = corner + bit / 4 * stride + bit % 4;
                schematic.number(at + schematic.lasts.window(at).trailing_zeros() as usize).1
            };
            total += u128::from(value(firsts) * value(later));
        }
    }
    Some(total)
}
