//! A square of short jumps on which the walker lasts a while and then leaves, often by a long jump.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::ending;
use crate::puzzles::common::notation::write_grid;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(16).max(3);
    let longest = (side as u64 - 1).min(9);
    let grids = std::iter::repeat_with(|| Grid::from_fn(side, side, |_| rng.range(1..=longest)));
    let leaving = grids.map(|grid| (ending(&grid), grid)).filter(|((cycle, ..), _)| *cycle == 1);
    let ((_, (last, _), _), mut grid) =
        leaving.take(50).max_by_key(|((.., jumps), _)| *jumps).expect("there are fifty");
    if rng.chance(50) {
        grid[last] = side as u64 + rng.range(0..=99_u64);
    }
    write_grid(&grid.map(u64::to_string), rng, scale)
}

const ROWS: &str = r"(?: *%(?:(?: +|\t|, ?)%)*\n)+";
const LISTS: &str = r"\[\[ *%(?:, *%)*\](?:,\s*\[ *%(?:, *%)*\])*\]\n";

/// A square in one of the challenge's notations. The solver refuses a walk that never ends.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, if input.starts_with('[') { LISTS } else { ROWS })
}

fn notes() -> String {
    "The input is a square of positive numbers of up to 64 bits: as rows, as rows under its size, or as \
     nested lists. From the top left, facing east, the walker jumps by the cell's number and turns \
     right. The answer is the number that takes him off the grid, and a loop is an error."
        .into()
}
