//! A square that is half elves. A small one may be wider than it is tall, and have empty edges.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{BASE_ROUNDS, MAX_SPREADING, MAX_WORK, PART1_ROUNDS, ROUNDS_PER_LINE, parse, play};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::rectangle;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

/// A larger crowd takes too long to spread out.
const MAX_SIDE: usize = 1000;

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(72).clamp(6, MAX_SIDE);
    let (width, border) = match scale < Scale::REAL {
        true => (side + rng.range(0..=2_usize), rng.range(0..=1)),
        false => (side, 0),
    };
    let make = || {
        let cell = |at: Point| if at.x.min(at.y) < border { '.' } else { rng.pick(&['#', '.']) };
        Grid::from_fn(width, side, cell).render(|&cell| cell)
    };
    first_solvable(make, |input| parse(input).is_ok_and(|scan| keep_moving(scan.elves)))
}

/// A rectangle of elves who are still spreading out when part one ends.
fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "#.")?;
    promises.usually(keep_moving(parse(input)?.elves), "elves move in each of the first ten rounds")
}

/// Many solvers take part one's answer on the way to part two's.
fn keep_moving(mut elves: Vec<Point>) -> bool {
    (0..PART1_ROUNDS).all(|round| play(&mut elves, round).is_some())
}

fn notes() -> String {
    format!(
        "In part 2, the elves times the cells by which their box must grow on each side may come \
         to {MAX_SPREADING}. It gives up after {BASE_ROUNDS} rounds and {ROUNDS_PER_LINE} more \
         for each row and column, or after updating {MAX_WORK} words of 64 cells (single cells in \
         the plain variant)."
    )
}
