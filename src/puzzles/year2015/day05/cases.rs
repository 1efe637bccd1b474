//! Random words. Those of few different letters have the runs and repeats that the tests are about.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    const FEW: [&str; 8] = ["aab", "aaaez", "ecd", "ipq", "oxy", "uuut", "aeioun", "bbbbw"];
    let is_small = scale.of(10) < 2;
    lines(scale.of(1000) + 2, |_| {
        let letters = if is_small || rng.chance(10) { rng.pick(&FEW) } else { ALPHABET };
        let length = if is_small { rng.range(3..=7) } else { 16 };
        random_word(rng, letters, length)
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]+")?;
    let is_usual = input.lines().all(|word| (3..=16).contains(&word.len()));
    promises.usually(is_usual, "a word has from 3 to 16 letters")
}

fn notes() -> String {
    "A word may have any length.".into()
}
