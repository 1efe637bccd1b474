//! A random square. Most small ones die out, so one is chosen that does not.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Params, Promises, Result};

use super::{LEAST_WIDTH, MAX_UPDATES, parse, part1};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::promises::square;
use crate::puzzles::common::random::random_word;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(100).max(rng.range(4..=7));
    let survives = |input: &str| {
        side > 20 || parse(input).and_then(|it| part1(&it, &Params::default())).is_ok_and(|n| n > 0)
    };
    first_solvable(|| lines(side, |_| random_word(rng, "#.", side)), survives)
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.").map(drop)
}

fn notes() -> String {
    format!(
        "The parameter `steps` is 100; the examples need 4 and 5. The grid may be any rectangle. \
         The steps times the cells are at most {MAX_UPDATES}, a row counting as at least \
         {LEAST_WIDTH} cells."
    )
}
