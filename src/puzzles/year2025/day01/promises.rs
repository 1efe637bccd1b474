//! Turns of at least one step.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[LR]%")?;
    let are_short = super::parse(input)?.iter().all(|turn| (1..1000).contains(&turn.steps));
    promises.usually(are_short, "a turn has from 1 to 999 steps")
}
