//! Two starting squares. There is nothing here to grow.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, _scale: Scale) -> String {
    lines(2, |index| format!("Player {} starting position: {}", index + 1, rng.range(1..=10)))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"Player 1 starting position: %\nPlayer 2 starting position: %\n")
}
