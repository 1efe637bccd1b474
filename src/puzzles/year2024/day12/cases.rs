//! Ragged patches that share letters, speckled to make holes and borders that meet at a corner.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use crate::puzzles::common::maps::MAX_CELLS;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::{any_point, patches};

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(140).max(5);
    let kinds = (side as u32 / 2).min(26);
    let mut garden = patches(rng, side, side * side / 70 + 2, kinds, 0);
    for _ in 0..side * side / 100 + 2 {
        let (at, plant) = (any_point(rng, side - 1), rng.range(0..=kinds - 1));
        garden[at] = plant;
        if rng.chance(40) {
            garden[at + (1, 1)] = plant;
        }
    }
    garden.render(|&plant| char::from(b'A' + plant as u8))
}

/// A square of capital letters.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "ABCDEFGHIJKLMNOPQRSTUVWXYZ").map(drop)
}

fn notes() -> String {
    format!("A map has at most {MAX_CELLS} cells.")
}
