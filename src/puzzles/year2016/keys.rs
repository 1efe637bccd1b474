//! The input of days 5, 14 and 17: one word, which starts every text that is hashed.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Error, Promises, Result};

use crate::puzzles::common::parse::only_line;
use crate::puzzles::common::promises::form;
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const MAX_LENGTH: usize = 1000;

pub fn parse(input: &str) -> Result<&str> {
    let key = only_line(input, |line| line.run("a word", |byte| byte.is_ascii_graphic()))?;
    if key.len() > MAX_LENGTH {
        return Err(Error::at(key, format!("this is past the limit of {MAX_LENGTH} characters")));
    }
    Ok(key)
}

/// A shorter key would be no easier, so the scale has no effect.
pub fn generate(rng: &mut Rng, _scale: Scale) -> String {
    random_word(rng, ALPHABET, 8) + "\n"
}

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"\S+\n")?;
    let is_usual = input.len() == 9 && input.trim_end().bytes().all(|it| it.is_ascii_lowercase());
    promises.usually(is_usual, "the word is eight lower-case letters")
}
