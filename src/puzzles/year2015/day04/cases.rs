//! Keys whose searches end early. Above real size a key is random, and takes as long as a real one.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_KEY, MAX_ZEROS};
use crate::puzzles::common::md5::MAX_TRIES;
use crate::puzzles::common::promises::{form, has_form};
use crate::puzzles::common::random::{ALPHABET, random_word};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

/// Each has five zeros, and later six, within 300,000 hashes. Finding one takes some 10^8 more.
const QUICK_KEYS: [&str; 6] =
    ["tcxauarx", "wzkfbbgb", "iosshczt", "dmqwmflt", "bcwblivj", "fgdtcexa"];

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let key = match scale > Scale::REAL {
        true => random_word(rng, ALPHABET, 8),
        false => rng.pick(&QUICK_KEYS).to_owned(),
    };
    key + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"\S+\n")?;
    promises.usually(has_form(input, r"[a-z]{8}\n"), "the key is eight small letters")
}

fn notes() -> String {
    format!(
        "The parameters `zeros1` and `zeros2` are 5 and 6, and at most {MAX_ZEROS}. A key has at \
         most {MAX_KEY} characters and no space, and at most {MAX_TRIES} numbers are tried. Up to \
         real size, a generated key is one of a few whose searches end early."
    )
}
