//! Counts the galaxies straight from the text.

use advent_runner::Fast;

use super::Counts;
use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::stride;

pub fn shortcut() -> Fast<Counts> {
    Fast::reading(read)
}

fn read(input: &'static str) -> Option<Counts> {
    let bytes = input.as_bytes();
    let (stride, galaxies) = (stride(bytes)?, Bitset::of(bytes, b'#'..=b'#').places()?);
    let mut counts = Counts { rows: vec![0; bytes.len() / stride], columns: vec![0; stride - 1] };
    for &at in &galaxies {
        counts.rows[(at / stride as u32) as usize] += 1;
        counts.columns[(at % stride as u32) as usize] += 1;
    }
    let known = galaxies.len() + Bitset::of(bytes, b'.'..=b'.').count() + counts.rows.len();
    (known == bytes.len()).then_some(counts)
}
