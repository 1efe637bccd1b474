//! Reading digits a word at a time, for fast forms.

use super::exact::Exact;

/// The length of a row with its line break, if `bytes` has a break at the end of every such row.
/// Whether there are further breaks is for the caller to check, along with the cells.
pub fn stride(bytes: &[u8]) -> Option<usize> {
    let stride = bytes.iter().position(|&byte| byte == b'\n')? + 1;
    let mut end = stride;
    while *bytes.get(end - 1)? == b'\n' && end < bytes.len() {
        end += stride;
    }
    (stride > 1 && end == bytes.len() && bytes[end - 1] == b'\n').then_some(stride)
}

/// The eight bytes before `end`, the last in the highest place. Zeros stand before the first byte.
#[inline]
pub fn word_before(bytes: &[u8], end: usize) -> u64 {
    match bytes[..end].last_chunk() {
        Some(&word) => u64::from_le_bytes(word),
        None => first_word(&bytes[..end]),
    }
}

#[cold]
fn first_word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[8 - bytes.len()..].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

/// The number in the highest `length` bytes of `word`, which must be from one to eight digits.
#[inline]
pub fn decimal(word: u64, length: usize) -> u64 {
    let digits = word & 0x0f0f_0f0f_0f0f_0f0f << (64 - 8 * length);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// A number of one to three digits, how many those are, and the byte after them, which is read too.
/// It has no branch on the length, for lists in which that is hard to predict.
#[inline]
pub fn short_number(text: &mut Exact) -> Option<(u32, usize, u8)> {
    let word = u32::from_le_bytes(match *text.rest {
        [a, b, c, d, ..] => [a, b, c, d],
        [a, b, c] => [a, b, c, 0],
        [a, b] => [a, b, 0, 0],
        _ => return None,
    });
    let digits = word ^ 0x3030_3030;
    // A carry can only come from a byte that is no digit, and only spoils those after it.
    let others = (digits | digits.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0;
    let length = others.trailing_zeros() as usize / 8;
    if length == 0 || length == 4 {
        return None;
    }
    text.rest = text.rest.get(length + 1..)?;
    Some((value(digits << (32 - 8 * length)), length, (word >> (8 * length)) as u8))
}

/// The number whose four digits are the bytes of `digits`, lowest first.
#[inline]
pub fn value(digits: u32) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff;
    pairs.wrapping_mul(100 << 16 | 1) >> 16
}

/// Reads a number and then `end`, soonest if the number has two digits.
#[inline]
pub fn two_digits(text: &mut Exact, end: u8) -> Option<u16> {
    if let [tens @ b'0'..=b'9', ones @ b'0'..=b'9', next, ref rest @ ..] = *text.rest
        && next == end
    {
        text.rest = rest;
        return Some(10 * (tens - b'0') as u16 + (ones - b'0') as u16);
    }
    let number = text.number::<u16>()?;
    text.expect(&[end])?;
    Some(number)
}
