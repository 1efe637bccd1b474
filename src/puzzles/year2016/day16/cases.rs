//! Random bits.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_DIGITS, SIZE1};
use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::random_word;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.side(17).clamp(rng.range(1..=6), 250);
    random_word(rng, "01", length) + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, "[01]+\n")?;
    promises.usually(input.len() as u64 <= promises.param(&SIZE1), "the bits do not fill the disk")
}

fn notes() -> String {
    format!(
        "The parameters `size1` and `size2` are 272 and 35651584; the example needs a `size1` of \
         20. A size is even and not 0, and its checksum has at most {MAX_DIGITS} digits."
    )
}
