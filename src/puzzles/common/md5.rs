//! MD5 hashes, and the search for those that begin with zeros.

pub mod lanes;

use std::ops::Range;

use advent_runner::{Error, Result};

use crate::puzzles::common::threads;

/// A hash with its first hexadecimal digit in the highest bits.
pub type Hash = u128;

/// A key needs more for six zeros once in 10^13 times.
pub const MAX_TRIES: usize = 500_000_000;
/// The thousands of numbers that a thread tries at a time.
const TASK: usize = 20;

/// A way to do what [`hits`] does.
pub type Hits = fn(&str, u32, Range<usize>) -> Vec<(usize, Hash)>;
/// A way to do what [`stretch`] does.
pub type Stretch = fn(&mut [Hash], usize);

pub fn hash(text: &[u8]) -> Hash {
    Hash::from_be_bytes(md5::compute(text).0)
}

/// The hexadecimal digit at `place`, from 0.
pub fn digit(hash: Hash, place: u32) -> u8 {
    (hash >> (124 - 4 * place)) as u8 & 15
}

/// Shows `visit` each number from 0 whose hash after `key` begins with `zeros` zero digits, in
/// order and with that hash, until it gives a result.
pub fn mine<T: Send>(
    key: &str,
    zeros: u32,
    hits: Hits,
    mut visit: impl FnMut(usize, Hash) -> Option<T> + Send,
) -> Result<T> {
    // The first `TASK` tasks are one thousand each, so that a short search wastes little.
    let start = |task: usize| task.min(TASK) + TASK * task.saturating_sub(TASK);
    let task = |task| hits(key, zeros, start(task)..start(task + 1));
    let mut found = None;
    threads::any(TASK + (MAX_TRIES / 1000 - TASK) / TASK, &task, &mut |hits| {
        found = hits.into_iter().find_map(|(number, hash)| visit(number, hash));
        found.is_some()
    });
    found.ok_or_else(|| {
        Error::new(format!("this key needs more than the limit of {MAX_TRIES} hashes"))
    })
}

/// The numbers among these thousands whose hash after `key` begins with `zeros` zero digits.
pub fn hits(key: &str, zeros: u32, thousands: Range<usize>) -> Vec<(usize, Hash)> {
    let (mut text, mut hits) = (Vec::new(), Vec::new());
    for number in 1000 * thousands.start..1000 * thousands.end {
        match text.last_mut() {
            Some(last) if *last != b'9' => *last += 1,
            _ => text = format!("{key}{number}").into_bytes(),
        }
        let hash = hash(&text);
        if hash.leading_zeros() / 4 >= zeros {
            hits.push((number, hash));
        }
    }
    hits
}

/// The start of some texts, read once for them all.
#[derive(Clone)]
pub struct Prefix(md5::Context);

impl Prefix {
    pub fn new(text: &[u8]) -> Self {
        Self(md5::Context::new()).followed_by(text)
    }

    pub fn followed_by(&self, text: &[u8]) -> Self {
        let mut longer = self.clone();
        longer.0.consume(text);
        longer
    }

    pub fn hash(&self) -> Hash {
        Hash::from_be_bytes(self.0.clone().finalize().0)
    }
}

/// Hashes each hash again as text, `times` times over.
pub fn stretch(hashes: &mut [Hash], times: usize) {
    for last in hashes {
        for _ in 0..times {
            *last = hash([spelt((*last >> 64) as u64), spelt(*last as u64)].as_flattened());
        }
    }
}

/// Sixteen hexadecimal digits as text.
fn spelt(digits: u64) -> [u8; 16] {
    const ONES: u128 = u128::MAX / 255;
    // Each line doubles the gaps, until every digit has a byte.
    let mut bytes = digits as u128;
    bytes = (bytes | bytes << 32) & 0x0000_0000_ffff_ffff_0000_0000_ffff_ffff;
    bytes = (bytes | bytes << 16) & 0x0000_ffff_0000_ffff_0000_ffff_0000_ffff;
    bytes = (bytes | bytes << 8) & 0x00ff_00ff_00ff_00ff_00ff_00ff_00ff_00ff;
    bytes = (bytes | bytes << 4) & (15 * ONES);
    let letters = (bytes + 6 * ONES) >> 4 & ONES;
    (bytes + b'0' as u128 * ONES + (b'a' - b'0' - 10) as u128 * letters).to_be_bytes()
}
