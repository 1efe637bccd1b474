//! Reading text in place, for shortcuts.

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
