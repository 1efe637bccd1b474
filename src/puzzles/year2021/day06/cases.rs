//! Timers from 1 to 5, most of them 1.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::parse;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    (0..scale.of(300).max(2)).map(|_| rng.range(-2..=5).max(1)).join(",") + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[0-8](,[0-8])*\n")?;
    let timers = parse(input)?;
    promises.usually(timers.len() >= 2, "there are at least two fish")?;
    promises.usually(timers.iter().all(|timer| (1..=5).contains(timer)), "timers are from 1 to 5")
}

fn notes() -> String {
    "A timer may start above 8.".into()
}
