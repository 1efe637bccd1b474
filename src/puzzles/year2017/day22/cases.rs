//! A square of random cells.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_STEPS, MAX_TILES, TILE};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::random::spell;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(25).max(3) | 1;
    lines(side, |_| spell(rng, side..=side, "#."))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.").map(drop)
}

fn notes() -> String {
    format!(
        "The parameters `steps1` and `steps2` are 10000 and 10000000, and at most {MAX_STEPS}. The \
         carrier enters at most {MAX_TILES} tiles of {TILE} by {TILE} cells. A small input takes \
         as long as a real one."
    )
}
