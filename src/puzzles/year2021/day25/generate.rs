//! A floor half covered at random, a little wider than high, on which the herds jam.

use advent_runner::toolkit::{Grid, Rng, Scale};

use super::{parse, part1};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    // A larger floor would take more steps to jam than the solver waits for.
    let height = scale.side(137).min(600);
    let make =
        || Grid::from_fn(height + 2, height, |_| rng.pick(&['>', 'v', '.', '.'])).to_string();
    first_solvable(make, |input| parse(input).and_then(|map| part1(&map)).is_ok())
}
