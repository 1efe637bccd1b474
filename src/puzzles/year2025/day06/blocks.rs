//! Each problem as a block of four by four bytes, so that all take the same steps, many at once.
//!
//! This takes up to four rows of numbers, and problems up to four wide with one blank column between
//! them and the operator in their first column.

use advent_runner::Fast;

use crate::puzzles::common::marks::Marks;
use crate::puzzles::common::vector::vectorised;

const SIDE: usize = 4;

/// The bit that digits have and spaces lack, in each byte of a word.
const DIGITS: u32 = 0x1010_1010;

/// A result is below 10^16, so the sum of this many fits 64 bits.
const BATCH: usize = 1024;

pub struct Blocks {
    /// For each row, the bytes of each problem, the leftmost lowest.
    rows: [Vec<u32>; SIDE],
    operators: Vec<u8>,
}

pub fn shortcut() -> Fast<Blocks> {
    Fast::reading(read).part1(part1).part2(part2)
}

/// Whether `row` has only spaces and the bytes from `least` to `most`.
fn has_only(row: &[u8], least: u8, most: u8) -> bool {
    let mut is_valid = true;
    for &byte in row {
        is_valid &= (byte == b' ') | (byte.wrapping_sub(least) <= most - least);
    }
    is_valid
}

fn read(input: &str) -> Option<Blocks> {
    let (numbers, signs) = input.trim_ascii_end().rsplit_once('\n')?;
    let signs = signs.as_bytes();
    if !has_only(signs, b'*', b'+') || signs[0] == b' ' || input.len() > i32::MAX as usize {
        return None;
    }
    // The last problem is taken to be as wide as any may be.
    let mut starts = Marks::new(signs, b'*'..=b'+').places();
    let (count, width) = (starts.len(), signs.len() + SIDE);
    starts.push(width as u32);

    let (mut rows, mut lines) = (<[Vec<u32>; SIDE]>::default(), numbers.split('\n'));
    let (mut filled, mut padded) = (vec![0; width], vec![0; width]);
    for row in &mut rows {
        let line = lines.next().unwrap_or("").trim_ascii_end().as_bytes();
        if line.len() >= width || !has_only(line, b'0', b'9') {
            return None;
        }
        padded.fill(0);
        padded[..line.len()].copy_from_slice(line);
        for x in 0..width {
            filled[x] |= padded[x];
        }
        *row = vec![0; count];
        for (cells, &start) in row.iter_mut().zip(&starts) {
            *cells = word(&padded, start);
        }
    }

    let (mut operators, mut is_valid) = (vec![0; count], lines.next().is_none());
    for index in 0..count {
        let (start, gap) = (starts[index], starts[index + 1] - 1);
        let mask = *[0, 0xff, 0xffff, 0xff_ffff, u32::MAX].get((gap - start) as usize)?;
        let columns = word(&filled, start) & mask & DIGITS;
        is_valid &= (columns & 0x10 != 0) & (columns >> 8 & !columns == 0);
        is_valid &= filled[gap as usize] & 0x10 == 0;
        operators[index] = signs[start as usize];
        for row in &mut rows {
            row[index] &= mask;
        }
    }
    is_valid.then_some(Blocks { rows, operators })
}

#[inline(always)]
fn word(row: &[u8], start: u32) -> u32 {
    row[start as usize..].first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes))
}

fn part1(blocks: &Blocks) -> Option<u128> {
    let mut splits = 0;
    for row in &blocks.rows {
        for cells in row {
            let firsts = cells & !(cells << 8) & DIGITS;
            splits |= firsts & firsts.wrapping_sub(1);
        }
    }
    // A row in which two numbers start is an error.
    (splits == 0).then(|| total(&blocks.rows, &blocks.operators))
}

fn part2(blocks: &Blocks) -> Option<u128> {
    let ([a, b, c, d], count) = (&blocks.rows, blocks.operators.len());
    let (a, b, c, d) = (&a[..count], &b[..count], &c[..count], &d[..count]);
    let mut columns = <[Vec<u32>; SIDE]>::default();
    for (x, column) in columns.iter_mut().enumerate() {
        *column = vec![0; count];
        let (column, cell) = (&mut column[..count], |cells: u32| cells >> (8 * x) & 0xff);
        for at in 0..count {
            column[at] = cell(a[at]) | cell(b[at]) << 8 | cell(c[at]) << 16 | cell(d[at]) << 24;
        }
    }
    Some(total(&columns, &blocks.operators))
}

/// The digits among four bytes as a number, or `blank` if there are none.
#[inline(always)]
fn number(cells: u32, blank: u32) -> u32 {
    let (mut number, mut shift) = (0, 0);
    while shift < 32 {
        let cell = cells >> shift;
        number = if cell & 0x10 != 0 { number * 10 + (cell & 0xf) } else { number };
        shift += 8;
    }
    if cells & DIGITS == 0 { blank } else { number }
}

fn total([a, b, c, d]: &[Vec<u32>; SIDE], operators: &[u8]) -> u128 {
    let mut total = 0;
    for (batch, operators) in operators.chunks(BATCH).enumerate() {
        let (start, count) = (batch * BATCH, operators.len());
        let (a, b) = (&a[start..][..count], &b[start..][..count]);
        let (c, d) = (&c[start..][..count], &d[start..][..count]);
        total += u128::from(vectorised!(_ => {
            let mut sum = 0;
            for at in 0..count {
                let blank = (operators[at] == b'*') as u32;
                let (a, b) = (number(a[at], blank), number(b[at], blank));
                let (c, d) = (number(c[at], blank), number(d[at], blank));
                let product = (a * b) as u64 * (c * d) as u64;
                sum += if blank == 1 { product } else { (a + b + c + d) as u64 };
            }
            sum
        }));
    }
    total
}
