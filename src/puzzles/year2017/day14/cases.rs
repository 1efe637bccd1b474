//! A key of random letters.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_KEY;
use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::{ALPHABET, spell};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    spell(rng, scale.side(8)..=scale.side(8), ALPHABET) + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, "[a-z]+\n")
}

fn notes() -> String {
    format!("The key is any ASCII line of up to {MAX_KEY} characters. The grid is never small.")
}
