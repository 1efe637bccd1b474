//! Runs of one to four jets, left and right in turn, under which the tower closes over and is
//! proved to repeat.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::general::{MAX_ROCKS, MAX_ROWS_FALLEN, MIN_REPEATS};
use super::{FLOOR, Jet, MAX_JETS, PART1_ROCKS, Shaft, height_by_repeat, parse};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let make = || {
        let run = |jet| std::iter::repeat_n(jet, rng.range(1..=4));
        let runs = ['<', '>'].into_iter().cycle().flat_map(run);
        runs.take(scale.of(10_090) + 1).chain(['\n']).collect()
    };
    first_solvable(make, |input| {
        parse(input).is_ok_and(|jets| closes_over(&jets) && height_by_repeat(&jets).is_some())
    })
}

/// How far under the top air may reach.
const MAX_DEPTH: usize = 200;

/// One line of jets, under which the tower closes over as it grows.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[<>]+\n")?;
    promises.usually(closes_over(&parse(input)?), "the tower has no well that keeps deepening")
}

/// Most solvers look for a repeat in the shape of the top, which an open well never allows.
fn closes_over(jets: &[Jet]) -> bool {
    let shaft = Shaft::after(PART1_ROCKS, jets);
    let rows = shaft.rows[..=shaft.height].iter().rev().take(MAX_DEPTH);
    let spread = |air: u8, row: &u8| {
        (0..6).fold(air & !row, |air, _| (air | air << 1 | air >> 1) & !row & FLOOR)
    };
    rows.fold(FLOOR, spread) == 0
}

fn notes() -> String {
    format!(
        "The repeat of the tower is proved, unless rocks fall down a well that keeps deepening. \
         There it is inferred from at least {MIN_REPEATS} identical periods, and the search gives \
         up when {MAX_ROCKS} rocks have fallen, or {MAX_ROWS_FALLEN} rows in all. Part 2 takes at \
         most {MAX_JETS} jets."
    )
}
