//! Scattered mirrors and splitters, with one in the first cell and enough lit from there.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_VISITS, parse, part1};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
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

fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, r"./\-|").map(drop)
}

fn notes() -> String {
    format!("At most {MAX_VISITS} cells are lit over all entries.")
}
