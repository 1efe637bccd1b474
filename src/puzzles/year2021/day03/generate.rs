//! Distinct numbers with no tied column, on which the filter for the rarer bit always has a choice.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::promises::{has_mixed_columns, has_rarer_bits};
use super::{Report, part1};
use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(1000).max(6).next_multiple_of(2);
    let width = count.ilog2() as usize + 3;
    let mut all = (0..1 << width).collect_vec();
    loop {
        rng.shuffle(&mut all);
        let report = Report { width, numbers: all[..count].to_vec() };
        if part1(&report).is_ok() && has_mixed_columns(&report) && has_rarer_bits(&report) {
            return lines(count, |index| format!("{:0width$b}", all[index]));
        }
    }
}
