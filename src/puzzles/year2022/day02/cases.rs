//! Random rounds.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(2500).max(3), |_| {
        format!("{} {}", rng.pick(&['A', 'B', 'C']), rng.pick(&['X', 'Y', 'Z']))
    })
}

/// Two letters a line.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[ABC] [XYZ]")
}
