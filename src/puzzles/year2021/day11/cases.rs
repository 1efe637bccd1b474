//! Random energies that flash together in time. The grid is 10 x 10 at every scale; below real size,
//! they do so sooner, but still after the hundred steps of part one.

use advent_runner::toolkit::{Grid, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_OCTOPUSES, MAX_WORK, first_full_flash, parse};
use crate::puzzles::common::promises::rectangle;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (earliest, latest) = if scale < Scale::REAL { (101, 250) } else { (200, 600) };
    loop {
        let grid = Grid::from_fn(10, 10, |_| rng.range(0..=9));
        if first_full_flash(&grid, latest).is_ok_and(|step| step >= earliest) {
            return grid.to_string();
        }
    }
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let size = rectangle(promises, input, "0123456789")?;
    promises.always(size == (10, 10), "the grid is 10 x 10")?;
    let is_late = first_full_flash(&parse(input)?, 1000).is_ok_and(|step| step > 100);
    promises.usually(is_late, "all first flash together between steps 101 and 1000")
}

fn notes() -> String {
    format!(
        "The grid may be any rectangle of at most {MAX_OCTOPUSES} octopuses. Part 2 fails on a \
         cycle in which they never all flash, or once octopuses times steps pass {MAX_WORK}."
    )
}
