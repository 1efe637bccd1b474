//! Files of one to nine blocks and gaps of up to nine, with enough files for two-digit numbers.
//! Some small disks have only short ones, which often fit exactly.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let most = if scale.of(100) < 5 { rng.pick(b"399") } else { b'9' };
    let digit = |index| char::from(rng.range(if index % 2 == 0 { b'1' } else { b'0' }..=most));
    (0..2 * scale.of(10_000).max(12) - 1).map(digit).chain(['\n']).collect()
}

/// A disk that ends in a file, and has something to move.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[0-9]+\n")?;
    let digits = super::parse(input)?.bytes();
    promises.usually(input.trim_end().len() % 2 == 1, "the last digit is a file's")?;
    promises.usually(digits.clone().step_by(2).all(|file| file > b'0'), "no file is empty")?;
    promises.usually(digits.skip(1).step_by(2).any(|gap| gap > b'0'), "there is some free space")
}

fn notes() -> String {
    "A file may be empty, and the gaps on its two sides are then one.".into()
}
