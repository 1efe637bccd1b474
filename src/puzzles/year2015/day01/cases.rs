//! A climb, the way down to the basement, and then a random walk.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{parse, part2, step};
use crate::puzzles::common::promises::{form, needed_by};
use crate::puzzles::common::random::random_word;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (length, climb) = (scale.of(7000), rng.range(scale.of(1700) - 1..=scale.of(1800) + 2));
    let (mut brackets, mut floor) = (String::new(), 0);
    while floor >= 0 {
        let goes_up = match brackets.len() < climb {
            true => floor == 0 || rng.chance(50),
            false => rng.chance(25),
        };
        let bracket = if goes_up { b'(' } else { b')' };
        brackets.push(bracket.into());
        floor += step(bracket);
    }
    let rest = length.saturating_sub(brackets.len());
    brackets + &random_word(rng, "()", rest) + "\n"
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[()]+\n")?;
    needed_by(promises, Part::Two, part2(parse(input)?).is_ok(), "the basement is reached")
}

fn notes() -> String {
    "Brackets that never reach floor -1 are an error in part 2.".into()
}
