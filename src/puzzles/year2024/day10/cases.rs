//! Slopes that rise and fall a level a step, so that trails fork and meet again, with scattered
//! cells that break them.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, part1, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::maps::MAX_CELLS;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::{any_point, patches};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(54).max(7);
    let height = |phase: &u32| char::from(b'0' + (phase % 18).abs_diff(9) as u8);
    let make = || {
        let mut phases = patches(rng, side, side * side / 400 + 1, 18, 1);
        for _ in 0..side * side / 8 {
            phases[any_point(rng, side)] = rng.range(0..=17);
        }
        phases.render(height)
    };
    first_solvable(make, |input| parse(input).is_ok_and(|map| part2(&map) > part1(&map)))
}

/// A square of heights. Only the examples have cells that cannot be entered.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "0123456789.")?;
    promises.usually(!input.contains('.'), "every cell has a height")
}

fn notes() -> String {
    format!("A `.` cannot be entered. A map has at most {MAX_CELLS} cells.")
}
