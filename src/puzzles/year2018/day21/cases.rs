//! The layout of real programs, with other registers and another constant. At small scales that is
//! one whose values soon repeat.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_TESTS;
use super::usual::{MASK, constant, layout, next_value};
use crate::puzzles::common::device::{MAX_STEPS, Names, parse};
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let most = scale.of(12_000).clamp(60, 12_000);
    let key = loop {
        let key = rng.range(1 << 16..=i64::from(MASK));
        if !repeats_within(key, most / 2) && repeats_within(key, most) {
            break key;
        }
    };
    Names::random(rng, b"hnpqt").with(b'K', key).write(rng, &layout())
}

/// Whether neither the way into the values' cycle nor the cycle is longer than `most`.
fn repeats_within(key: i64, most: usize) -> bool {
    let next = |value| next_value(key as u32, value);
    let kept = (0..most).fold(0, |value, _| next(value));
    let mut value = kept;
    (0..most).any(|_| {
        value = next(value);
        value == kept
    })
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, "#ip %\n([a-z]{4} % % %\n)+")?;
    let key = constant(&parse(input)?);
    promises.usually(
        key.is_some(),
        "the program is everyone's, but for its registers and one constant",
    )?;
    promises.usually(key <= Some(MASK.into()), "that constant has at most 24 bits")
}

fn notes() -> String {
    format!(
        "Register 0 may be used only by an `eqrr` third from the end, whose result the next \
         instruction adds to the pointer. The usual loop that divides by 256 is worked out at once. \
         Anything else is run for at most {MAX_STEPS} steps and {MAX_TESTS} tests. A generated \
         program has the 31 instructions that solvers expect."
    )
}
