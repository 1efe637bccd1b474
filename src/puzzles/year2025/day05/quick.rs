//! Reads numbers of up to fifteen digits, eight digits at a time.

use advent_runner::Fast;

use super::Database;
use crate::puzzles::common::exact::Exact;
use crate::puzzles::common::ranges::union;

pub fn shortcut() -> Fast<Database> {
    Fast::reading(read)
}

fn read(input: &str) -> Option<Database> {
    let (mut text, mut fresh) = (Exact::new(input), Vec::with_capacity(256));
    while !text.eat(b"\n") {
        let first = number(&mut text, b"-")?;
        fresh.push((first, number(&mut text, b"\n").filter(|&last| first <= last)?));
    }
    let mut ingredients = Vec::with_capacity(text.rest.len() / 14);
    while !text.is_done() {
        ingredients.push(number(&mut text, b"\n")?);
    }
    (!fresh.is_empty()).then(|| Database { fresh: union(&fresh), ingredients })
}

/// A number, and the byte `end` after it.
#[inline]
fn number(text: &mut Exact, end: &[u8; 1]) -> Option<u64> {
    const EACH: u128 = u128::MAX / 0xff;
    let bytes = text.rest.first_chunk().copied().unwrap_or_default();
    let digits = u128::from_le_bytes(bytes) ^ (EACH * b'0' as u128);
    let others = (digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xf0);
    let number = match others.trailing_zeros() as usize / 8 {
        length @ 1..16 => {
            text.rest = &text.rest[length..];
            let digits = digits << (128 - 8 * length);
            eight_digits(digits as u64) * 100_000_000 + eight_digits((digits >> 64) as u64)
        }
        _ => text.number()?,
    };
    text.expect(end).map(|()| number)
}

/// Joins a digit in each byte, the first lowest, into pairs, then fours, then one number.
#[inline]
fn eight_digits(digits: u64) -> u64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
