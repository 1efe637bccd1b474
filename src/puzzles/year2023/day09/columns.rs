//! Extending a sequence is linear, so lines of one length can be added up first and extended once.

use advent_runner::Fast;

use super::next_value;
use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::{decimal, word_before};

/// With values of at most 16 digits, no difference of a line or of their sum overflows 128 bits.
const MAX_LENGTH: usize = 32;

/// The sum of each column.
pub struct Sums(Vec<i64>);

pub fn shortcut() -> Fast<Sums> {
    Fast::reading(read)
        .part1(|sums: &Sums| extend(sums, false))
        .part2(|sums: &Sums| extend(sums, true))
}

fn read(input: &'static str) -> Option<Sums> {
    let bytes = input.as_bytes();
    let ends = Bitset::of(bytes, b'\n'..=b' ').places()?;
    let length = ends.iter().position(|&end| bytes[end as usize] == b'\n')? + 1;
    if length > MAX_LENGTH || ends.len() % length != 0 {
        return None;
    }
    let (mut sums, mut start, mut digits) = (vec![0_i64; length], 0, 0);
    for line in ends.chunks_exact(length) {
        for (column, &end) in line.iter().enumerate() {
            let (end, is_negative) = (end as usize, bytes[start] == b'-');
            let count = end - start - usize::from(is_negative);
            let low = word_before(bytes, end);
            let value = match count {
                1..=8 => decimal(low, count),
                9..=16 => {
                    decimal(word_before(bytes, end - 8), count - 8) * 100_000_000 + decimal(low, 8)
                }
                _ => return None,
            } as i64;
            if bytes[end] != if column + 1 < length { b' ' } else { b'\n' } {
                return None;
            }
            sums[column] = sums[column].checked_add(if is_negative { -value } else { value })?;
            (start, digits) = (end + 1, digits + count);
        }
    }
    // No sign or separator is a digit, so this shows that all else is.
    (start == bytes.len() && digits == Bitset::of(bytes, b'0'..=b'9').count()).then_some(Sums(sums))
}

fn extend(Sums(sums): &Sums, is_backward: bool) -> Option<i128> {
    let mut row = [0; MAX_LENGTH];
    for (column, &sum) in sums.iter().enumerate() {
        row[if is_backward { sums.len() - 1 - column } else { column }] = sum.into();
    }
    next_value(&mut row[..sums.len()])
}
