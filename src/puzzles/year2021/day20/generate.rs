//! A random image, and a random rule that flips the endless background at every step.

use advent_runner::toolkit::{Grid, Rng, Scale};

use super::promises::has_lit_edges;
use super::{RULE, parse};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(100);
    let make = || {
        let rule: String = (2..RULE).map(|_| rng.pick(&['#', '.'])).collect();
        format!("#{rule}.\n\n{}", Grid::from_fn(side, side, |_| rng.pick(&['#', '.'])))
    };
    first_solvable(make, |input| parse(input).is_ok_and(|map| has_lit_edges(&map)))
}
