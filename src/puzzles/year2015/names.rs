//! Names for the generators.

use crate::puzzles::common::generate::word;

/// A name that differs for each `index`. The first 26 have different initials.
pub fn name(index: usize) -> String {
    const ENDINGS: [&str; 5] = ["ola", "ubin", "ary", "estor", "ilo"];
    word(index, 1, b'A') + ENDINGS[index % 5] + &word(index / 26, index.max(1).ilog(26), b'a')
}
