//! Distinct numbers with no tied column, on which the filter for the rarer bit always has a choice.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::{MAX_WIDTH, Report, parse, part1, split};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::{needed_by, rectangle};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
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

fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "01")?;
    let report = parse(input)?;
    needed_by(promises, Part::One, part1(&report).is_ok(), "no column is tied")?;
    needed_by(promises, Part::Two, report.numbers.iter().all_unique(), "the numbers differ")?;
    let has_choice = has_rarer_bits(&report);
    needed_by(promises, Part::Two, has_choice, "the filter always has a rarer bit to keep")?;
    promises.usually(report.numbers.len().is_multiple_of(2), "the count of numbers is even")?;
    promises.usually(has_mixed_columns(&report), "each column has both bits")?;
    promises.usually((2..=12).contains(&report.width), "a number has from 2 to 12 bits")
}

fn has_mixed_columns(Report { width, numbers }: &Report) -> bool {
    (0..*width).all(|bit| !numbers.iter().map(|number| number >> bit & 1).all_equal())
}

/// Whether the filter for the rarer bit comes down to one number, and never to none.
fn has_rarer_bits(Report { width, numbers }: &Report) -> bool {
    let sorted = numbers.iter().copied().sorted_unstable().collect_vec();
    let mut survivors = &sorted[..];
    (0..*width).rev().any(|bit| {
        let (zeros, ones) = split(survivors, bit);
        survivors = if ones.len() < zeros.len() { ones } else { zeros };
        survivors.len() == 1
    })
}

fn notes() -> String {
    format!(
        "A column with as many ones as zeros is an error in part 1. In part 2, a column in which \
         all survivors agree removes none. A number has at most {MAX_WIDTH} bits."
    )
}
