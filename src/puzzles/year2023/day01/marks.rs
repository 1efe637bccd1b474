//! Marks every digit of the whole text at once, and then takes each line's first and last mark.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::vector::vectorised;

pub struct Document {
    bytes: &'static [u8],
    line_ends: Vec<u32>,
    figures: Bitset,
}

pub fn shortcut() -> Fast<Document> {
    let part1 = |text: &Document| total(text.bytes, &text.figures, &text.line_ends);
    Fast::reading(read).part1(part1).part2(part2)
}

fn read(input: &'static str) -> Option<Document> {
    let bytes = input.as_bytes();
    let (line_ends, figures) =
        (Bitset::of(bytes, b'\n'..=b'\n').places()?, Bitset::of(bytes, b'0'..=b'9'));
    let known = line_ends.len() + figures.count() + Bitset::of(bytes, b'a'..=b'z').count();
    (known == bytes.len() && input.ends_with('\n')).then_some(Document {
        bytes,
        line_ends,
        figures,
    })
}

/// `None` if a line has no figure, or none near its ends.
fn total(bytes: &[u8], figures: &Bitset, line_ends: &[u32]) -> Option<u64> {
    let (mut total, mut start) = (0, 0);
    for &end in line_ends {
        let end = end as usize;
        let first = start + figures.window(start).trailing_zeros() as usize;
        if first >= end.min(start + 64) {
            return None;
        }
        let tail = end.saturating_sub(64);
        let last = tail
            + (figures.window(tail) & u64::MAX >> (64 - (end - tail))).checked_ilog2()? as usize;
        total += u64::from(10 * (bytes[first] - b'0') + bytes[last] - b'0');
        start = end + 1;
    }
    Some(total)
}

fn part2(text: &Document) -> Option<u64> {
    let mut spelt = Vec::with_capacity(text.bytes.len() + 4);
    spelt.extend_from_slice(text.bytes);
    spelt.extend_from_slice(&[0; 4]);
    let mut bytes = vec![0; text.bytes.len()];
    vectorised!(_ => replace_words(&mut bytes, &spelt));
    total(&bytes, &Bitset::of(&bytes, b'0'..=b'9'), &text.line_ends)
}

/// Copies `spelt`, with a figure for the first letter of each word.
#[inline(always)]
fn replace_words(bytes: &mut [u8], spelt: &[u8]) {
    let count = bytes.len();
    let from = |offset: usize| &spelt[offset..offset + count];
    let (ahead, mut at) = ([from(0), from(1), from(2), from(3), from(4)], 0);
    while at < count {
        let (a, b, c, d, e) =
            (ahead[0][at], ahead[1][at], ahead[2][at], ahead[3][at], ahead[4][at]);
        let digit = ((a == b'o') & (b == b'n') & (c == b'e')) as u8
            | (((a == b't') & (b == b'w') & (c == b'o')) as u8 * 2)
            | (((a == b't') & (b == b'h') & (c == b'r') & (d == b'e') & (e == b'e')) as u8 * 3)
            | (((a == b'f') & (b == b'o') & (c == b'u') & (d == b'r')) as u8 * 4)
            | (((a == b'f') & (b == b'i') & (c == b'v') & (d == b'e')) as u8 * 5)
            | (((a == b's') & (b == b'i') & (c == b'x')) as u8 * 6)
            | (((a == b's') & (b == b'e') & (c == b'v') & (d == b'e') & (e == b'n')) as u8 * 7)
            | (((a == b'e') & (b == b'i') & (c == b'g') & (d == b'h') & (e == b't')) as u8 * 8)
            | (((a == b'n') & (b == b'i') & (c == b'n') & (d == b'e')) as u8 * 9);
        bytes[at] = if digit == 0 { a } else { b'0' + digit };
        at += 1;
    }
}
