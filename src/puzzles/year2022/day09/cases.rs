//! Random motions that grow longer as they go.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_STEPS;
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let count = scale.of(2000).max(8);
    lines(count, |index| {
        format!("{} {}", rng.pick(&['R', 'D', 'L', 'U']), rng.range(1..=2 + 18 * index / count))
    })
}

/// Short motions.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[RDLU] %")?;
    let are_short = super::parse(input)?.iter().all(|(_, steps)| (1..100).contains(steps));
    promises.usually(are_short, "a motion has from 1 to 99 steps")
}

fn notes() -> String {
    format!("The motions may have {MAX_STEPS} steps in all, and the count of one has 32 bits.")
}
