//! Rolls just dense enough that removal takes many rounds and leaves some islands.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(137).max(5);
    // A small floor is mostly edge, and needs more rolls for any to stay.
    let percent = if side < 20 { 74 } else { 65 };
    Grid::from_fn(side, side, |_| if rng.chance(percent) { '@' } else { '.' }).render(|&cell| cell)
}

/// A floor with some rolls on it.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "@.")?;
    promises.usually(input.contains('@'), "there is a roll")
}
