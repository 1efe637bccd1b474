//! Scattered mirrors and splitters, with one in the first cell and enough lit from there.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use super::{parse, part1};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(110).max(5);
    let percent = if side < 20 { 25 } else { 10 };
    let mut cell = |at| match at == Point::ORIGIN || rng.chance(percent) {
        true => char::from(rng.pick(br"/\-|")),
        false => '.',
    };
    first_solvable(
        || Grid::from_fn(side, side, &mut cell).to_string(),
        |text| parse(text).is_ok_and(|floor| part1(&floor) > side * side / 3),
    )
}
