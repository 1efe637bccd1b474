//! Disjoint ranges around repeated blocks and powers of ten, some ending right on them.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::factor;
use crate::puzzles::common::ranges::Range;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(36).clamp(4, 10_000);
    // A real input has one range that starts among the single digits, which repeat nothing.
    let mut ranges: Vec<Range> = vec![(rng.range(1..=4), rng.range(12..=25))];
    while ranges.len() < count {
        let length: u32 = rng.range(2..=10);
        let size = rng.pick(&(1..length).filter(|&size| length.is_multiple_of(size)).collect_vec());
        let block = rng.range(10_i128.pow(size - 1)..=10_i128.pow(size) - 1);
        let centre =
            if rng.chance(15) { 10_i128.pow(length - 1) } else { block * factor(length, size) };
        let reach = (centre / 2).min(120_000);
        let [below, above] =
            [(); 2].map(|()| if rng.chance(15) { 0 } else { rng.range(1..=reach) });
        let (first, last) = (centre - below, (centre + above).min(9_999_999_999));
        if ranges.iter().all(|other| other.1 < first || last < other.0) {
            ranges.push((first, last));
        }
    }
    rng.shuffle(&mut ranges);
    ranges.iter().map(|(first, last)| format!("{first}-{last}")).join(",") + "\n"
}
