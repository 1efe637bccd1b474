//! A random walk.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::random_word;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    random_word(rng, "^v<>", 2 * scale.of(4096)) + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[v<>^]+\n")?;
    let steps = input.trim_end().len();
    promises.usually(steps.is_multiple_of(2), "there is an even number of steps")
}

fn notes() -> String {
    "Of an odd number of steps, the first walker takes the last.".into()
}
