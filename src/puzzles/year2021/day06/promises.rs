//! Timers of fish that are neither new nor about to spawn.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[0-8](,[0-8])*\n")?;
    let timers = super::parse(input)?;
    promises.usually(timers.len() >= 2, "there are at least two fish")?;
    promises.usually(timers.iter().all(|timer| (1..=5).contains(timer)), "timers are from 1 to 5")
}
