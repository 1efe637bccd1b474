//! Different random pairs, most of them as deep as they may be.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;

use super::MAX_NUMBERS;
use crate::puzzles::common::promises::{each_line, needed_by};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let numbers = std::iter::repeat_with(|| element(rng, 0) + "\n").unique();
    numbers.take(scale.of(100).clamp(3, MAX_NUMBERS)).collect()
}

fn element(rng: &mut Rng, depth: usize) -> String {
    if rng.chance([100, 88, 75, 62, 0][depth]) {
        format!("[{},{}]", element(rng, depth + 1), element(rng, depth + 1))
    } else {
        rng.range(0..=9).to_string()
    }
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[\[\],0-9]+")?;
    needed_by(promises, Part::Two, input.lines().count() >= 2, "there are at least two numbers")?;
    promises.usually(input.lines().all_unique(), "the numbers differ")
}

fn notes() -> String {
    format!(
        "Each line must be reduced already. Part 2 takes at most {MAX_NUMBERS} numbers. It may \
         add two equal lines, but not a line to itself."
    )
}
