//! There are nine kinds of line, each four bytes long, so counting each kind compares whole words,
//! many at a time. The text is valid exactly when the counts add up to all its lines.

use advent_runner::Fast;

use super::{Round, by_outcome, by_shape};
use crate::puzzles::common::vector::vectorised;

/// How often each round is played, by its first and second letter.
type Tally = [[u32; 3]; 3];

pub fn shortcut() -> Fast<Tally> {
    Fast::reading(read)
        .part1(|tally: &Tally| total(tally, by_shape))
        .part2(|tally: &Tally| total(tally, by_outcome))
}

fn read(input: &str) -> Option<Tally> {
    let (lines, []) = input.as_bytes().as_chunks::<4>() else { return None };
    let (mut tally, length) = (Tally::default(), u32::try_from(lines.len()).ok()?);
    vectorised!(_ => for (first, counts) in (b'A'..).zip(&mut tally) {
        let kinds = [b'X', b'Y', b'Z'].map(|second| u32::from_ne_bytes([first, b' ', second, b'\n']));
        let mut found = [0; 3];
        for &line in lines {
            for second in 0..3 {
                found[second] += u32::from(u32::from_ne_bytes(line) == kinds[second]);
            }
        }
        *counts = found;
    });
    (tally.as_flattened().iter().sum::<u32>() == length).then_some(tally)
}

fn total(tally: &Tally, score: fn(Round) -> u64) -> Option<u64> {
    let counts = (0..).zip(tally.as_flattened());
    Some(counts.map(|(kind, &count)| u64::from(count) * score((kind / 3, kind % 3))).sum())
}
