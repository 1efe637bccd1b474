//! MD5 of many short texts at once, one in each vector lane.
//!
//! Each of a hash's 64 steps waits for the last, so several vectors take turns. A step adds a constant
//! and a word of the text. Those sums are kept, and made again only for the words that change, which
//! with AVX-512 leaves five instructions a step.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::Hash;
use crate::puzzles::common::vector::vectorised;

/// A number of hashes that fills the lanes of every level.
pub const BATCH: usize = 32 * WIDTH;
/// How many vectors take turns. Their four words each nearly fill the registers of AVX-512.
const WIDTH: usize = 7;
/// The longest text that fits in one block, with the end mark and the length.
const MAX_TEXT: usize = 55;
/// Unoptimised, the lanes are slower than the md5 crate, so a debug build uses them only for short work.
const IS_OPTIMISED: bool = !cfg!(debug_assertions);

const START: [u32; 4] = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];
/// 2^32 times |sin(step + 1)|.
const SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

/// The text of 000 to 999, and of a few more to fill the last vectors.
const ENDINGS: [u32; 1024] = {
    let (mut endings, mut number) = ([0; 1024], 0);
    while number < 1000 {
        let digits = (number / 100) | (number / 10 % 10) << 8 | (number % 10) << 16;
        endings[number as usize] = digits + u32::from_le_bytes(*b"000\0");
        number += 1;
    }
    endings
};

/// What [`super::hits`] does.
pub fn hits(key: &str, zeros: u32, thousands: Range<usize>) -> Vec<(usize, Hash)> {
    let is_short = format!("{key}{}000", thousands.end).len() <= MAX_TEXT;
    if thousands.start == 0 || !is_short || !(IS_OPTIMISED || zeros < 5) {
        return super::hits(key, zeros, thousands);
    }
    let mask = !u32::MAX.unbounded_shr(4 * zeros).swap_bytes();
    let likely = vectorised!(wide simd => numbers_with_zeros(simd, key, mask, thousands));
    let hashed = likely.into_iter().map(|it| (it, super::hash(format!("{key}{it}").as_bytes())));
    hashed.filter(|(_, hash)| hash.leading_zeros() / 4 >= zeros).collect()
}

/// The numbers whose hash has no bit of `mask` in its first word.
#[inline(always)]
fn numbers_with_zeros<S: Simd>(
    simd: S,
    key: &str,
    mask: u32,
    thousands: Range<usize>,
) -> Vec<usize> {
    let (mut block, mut found, lanes) = (Block::new(simd), Vec::new(), S::u32s::LEN);
    let mut text = Vec::from(key);
    for thousand in thousands {
        text.truncate(key.len());
        _ = std::io::Write::write_fmt(&mut text, format_args!("{thousand}\0\0\0"));
        block.set_text(&text);
        // The last three digits may lie across two words.
        let (at, shift) = ((text.len() - 3) / 4, (text.len() - 3) as u32 % 4 * 8);
        for first in (0..1000).step_by(WIDTH * lanes) {
            for vector in 0..WIDTH {
                let ends = S::u32s::from_slice(simd, &ENDINGS[first + vector * lanes..][..lanes]);
                block.set(at, vector, ends << shift | block.words[at]);
                if shift > 8 {
                    block.set(at + 1, vector, ends >> (32 - shift) | block.words[at + 1]);
                }
            }
            let [words, ..] = block.hash(true);
            let mut least = words[0] & mask;
            for &word in &words[1..] {
                least = least.min(word & mask);
            }
            if least.simd_eq(0).any_true() {
                let words = words.iter().flat_map(|it| it.as_slice());
                let zeros = (first..1000).zip(words).filter(|&(_, word)| word & mask == 0);
                found.extend(zeros.map(|(ending, _)| 1000 * thousand + ending));
            }
        }
    }
    found
}

/// What [`super::stretch`] does.
pub fn stretch(hashes: &mut [Hash], times: usize) {
    match IS_OPTIMISED || times < 10 {
        true => vectorised!(wide simd => stretch_in(simd, hashes, times)),
        false => super::stretch(hashes, times),
    }
}

#[inline(always)]
fn stretch_in<S: Simd>(simd: S, hashes: &mut [Hash], times: usize) {
    let (mut block, lanes) = (Block::new(simd), S::u32s::LEN);
    block.set_text(&[0; 32]);
    let letters = S::u8s::from_fn(simd, |at| b"0123456789abcdef"[at % 16]);
    // These pick the first two bytes of each word, each of them twice.
    let doubles = S::u8s::from_fn(simd, |at| (at & 12 | at >> 1 & 1) as u8);
    for hashes in hashes.chunks_mut(WIDTH * lanes) {
        let mut state = [[S::u32s::splat(simd, 0); WIDTH]; 4];
        for (at, hash) in hashes.iter().enumerate() {
            for (word, vectors) in state.iter_mut().enumerate() {
                vectors[at / lanes][at % lanes] = (hash.swap_bytes() >> (32 * word)) as u32;
            }
        }
        for _ in 0..times {
            for word in 0..8 {
                for (vector, &four) in state[word / 2].iter().enumerate() {
                    let picks = doubles + 2 * (word as u8 % 2);
                    let two: S::u32s = four.swizzle_dyn_within_blocks(picks);
                    let digits = two >> 4 & 0x000f_000f | two & 0x0f00_0f00;
                    let text = letters.swizzle_dyn_within_blocks(digits.to_bytes());
                    block.set(word, vector, S::u32s::from_bytes(text));
                }
            }
            state = block.hash(false);
        }
        for (at, hash) in hashes.iter_mut().enumerate() {
            let words = state.iter().map(|vectors| vectors[at / lanes][at % lanes].swap_bytes());
            *hash = words.fold(0, |hash, word| hash << 32 | Hash::from(word));
        }
    }
}

/// One word of every text.
type Words<S> = [<S as Simd>::u32s; WIDTH];

/// A text of one block in each lane.
struct Block<S: Simd> {
    simd: S,
    /// What the texts share.
    words: [u32; 16],
    /// For each step, its constant plus its word.
    sums: [Words<S>; 64],
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let mut sums = [[S::u32s::splat(simd, 0); WIDTH]; 64];
        for (sum, sine) in sums.iter_mut().zip(SINES) {
            *sum = [S::u32s::splat(simd, sine); WIDTH];
        }
        Self { simd, words: [0; 16], sums }
    }

    /// Gives every lane this text, in the words where it differs from the last such text.
    #[inline(always)]
    fn set_text(&mut self, text: &[u8]) {
        let mut bytes = [0; 64];
        bytes[..text.len()].copy_from_slice(text);
        bytes[text.len()] = 0x80;
        bytes[56..].copy_from_slice(&(8 * text.len() as u64).to_le_bytes());
        for (at, &bytes) in bytes.as_chunks().0.iter().enumerate() {
            let word = u32::from_le_bytes(bytes);
            if std::mem::replace(&mut self.words[at], word) != word {
                for vector in 0..WIDTH {
                    self.set(at, vector, S::u32s::splat(self.simd, word));
                }
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, at: usize, vector: usize, word: S::u32s) {
        // Step i of the four rounds takes the words i, 5i + 1, 3i + 5 and 7i. These undo that.
        for step in [at, 16 + (13 * at + 3) % 16, 32 + (11 * at + 9) % 16, 48 + 7 * at % 16] {
            self.sums[step][vector] = word + SINES[step];
        }
    }

    /// The four words of each hash. The first is ready three steps before the others.
    #[inline(always)]
    fn hash(&self, wants_only_first: bool) -> [Words<S>; 4] {
        let mut state = [[S::u32s::splat(self.simd, 0); WIDTH]; 4];
        self.add_start(&mut state);
        // A step changes one word by the other three, and the next step the word before it.
        macro_rules! round {
            ($round:literal, $turns:expr, |$b:ident, $c:ident, $d:ident| $mix:expr) => {
                for group in 4 * $round..4 * $round + 4 {
                    round!(@step group, 0, $turns, |$b, $c, $d| $mix);
                    if wants_only_first && group == 15 {
                        break;
                    }
                    round!(@step group, 1, $turns, |$b, $c, $d| $mix);
                    round!(@step group, 2, $turns, |$b, $c, $d| $mix);
                    round!(@step group, 3, $turns, |$b, $c, $d| $mix);
                }
            };
            (@step $group:ident, $step:literal, $turns:expr, |$b:ident, $c:ident, $d:ident| $mix:expr) => {
                for vector in 0..WIDTH {
                    let word = |after: usize| state[(4 - $step + after) % 4][vector];
                    let (a, $b, $c, $d) = (word(0), word(1), word(2), word(3));
                    let sum = a + self.sums[4 * $group + $step][vector] + $mix;
                    let turned = sum << $turns[$step] | sum >> (32 - $turns[$step]);
                    state[(4 - $step) % 4][vector] = $b + turned;
                }
            };
        }
        round!(0, [7, 12, 17, 22], |b, c, d| d ^ (b & (c ^ d)));
        round!(1, [5, 9, 14, 20], |b, c, d| c ^ (d & (b ^ c)));
        round!(2, [4, 11, 16, 23], |b, c, d| b ^ (c ^ d));
        round!(3, [6, 10, 15, 21], |b, c, d| c ^ (b | !d));
        self.add_start(&mut state);
        state
    }

    #[inline(always)]
    fn add_start(&self, state: &mut [Words<S>; 4]) {
        for (vectors, start) in state.iter_mut().zip(START) {
            for vector in vectors {
                *vector += start;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzles::common::md5;

    #[test]
    fn the_lanes_find_the_same_numbers_after_a_key_of_any_length() {
        for length in (0..12).chain(47..53) {
            let key = &"abcdefghijklmnopqrstuvwxyz".repeat(3)[..length];
            for (zeros, thousands) in [(0, 1..2), (1, 9..11), (2, 99..101)] {
                let wanted = md5::hits(key, zeros, thousands.clone());
                assert_eq!(super::hits(key, zeros, thousands), wanted, "{key}");
            }
        }
    }

    #[test]
    fn the_lanes_stretch_any_number_of_hashes() {
        for (count, times) in [(0, 1), (1, 0), (1, 5), (113, 2), (super::BATCH, 1)] {
            let mut ours = Vec::from_iter((0..count).map(|it| md5::hash(&it.to_le_bytes())));
            let mut wanted = ours.clone();
            md5::stretch(&mut wanted, times);
            super::stretch(&mut ours, times);
            assert_eq!(ours, wanted);
        }
    }
}
