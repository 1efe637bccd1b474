//! One line of jets, under which the tower closes over as it grows.

use advent_runner::{Promises, Result};

use super::{FLOOR, Jet, PART1_ROCKS, Shaft, parse};
use crate::puzzles::common::promises::form;

/// How far under the top air may reach.
const MAX_DEPTH: usize = 200;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[<>]+\n")?;
    promises.usually(closes_over(&parse(input)?), "the tower has no well that keeps deepening")
}

/// Most solvers look for a repeat in the shape of the top, which an open well never allows.
pub fn closes_over(jets: &[Jet]) -> bool {
    let mut shaft = Shaft::new();
    for _ in 0..PART1_ROCKS {
        shaft.drop_rock(jets);
    }
    let rows = shaft.rows[..=shaft.height].iter().rev().take(MAX_DEPTH);
    let spread = |air: u8, row: &u8| {
        (0..6).fold(air & !row, |air, _| (air | air << 1 | air >> 1) & !row & FLOOR)
    };
    rows.fold(FLOOR, spread) == 0
}
