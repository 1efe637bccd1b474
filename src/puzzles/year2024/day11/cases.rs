//! Numbers of up to seven digits, with a zero and halves that start with one.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::MAX_STONES;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut stone = |index| match index % 8 {
        1 => 0,
        2 => rng.range(10..=99) * 100 + rng.range(0..=9),
        place => rng.range(1..=10_u32.pow([7, 0, 0, 1, 2, 3, 5, 6][place]) - 1),
    };
    let mut stones = (0..scale.of(8).max(3)).map(&mut stone).collect_vec();
    // Real numbers all differ, but there are too few short ones for a longer line.
    if stones.len() <= 8 {
        stones = stones.into_iter().unique().collect();
    }
    rng.shuffle(&mut stones);
    stones.iter().join(" ") + "\n"
}

/// One line of different numbers, which stay within 53 bits as they change.
fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"%(?: %)*\n")?;
    let stones = super::parse(input)?;
    promises.usually(stones.iter().all_unique(), "no two stones start with the same number")?;
    let is_short = stones.iter().all(|&stone| stone < 10_000_000);
    promises.usually(is_short, "a number has at most 7 digits")
}

fn notes() -> String {
    format!("There are at most {MAX_STONES} stones, each of up to 64 bits.")
}
