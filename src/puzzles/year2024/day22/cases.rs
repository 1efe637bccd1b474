//! Different seeds of up to 24 bits.

use std::iter::repeat_with;

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{MASK, MAX_SEEDS, parse};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let seeds = repeat_with(|| rng.range(100_000..=MASK)).unique();
    seeds.take(scale.of(1600).max(4)).join("\n") + "\n"
}

/// Different seeds, no wider than the secrets that follow them.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%")?;
    let seeds = parse(input)?;
    promises.usually(seeds.iter().all_unique(), "no two buyers have the same seed")?;
    let is_in_range = seeds.iter().all(|seed| (1..=MASK.into()).contains(seed));
    promises.usually(is_in_range, "a seed is positive and fits 24 bits")
}

fn notes() -> String {
    format!("Part 2 takes at most {MAX_SEEDS} seeds.")
}
