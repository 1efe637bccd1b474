//! Turns that often stop on zero, leave it either way and go round whole laps.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{POSITIONS, START, Turn};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut position = START;
    lines(scale.of(4400).max(6), |_| {
        let is_left = rng.chance(50);
        let rest = match rng.range(0..=19) {
            0 => 0,
            1..=5 if is_left => position,
            1..=5 => (POSITIONS - position) % POSITIONS,
            _ => rng.range(1..=99),
        };
        let laps = if rest == 0 || rng.chance(20) { rng.range(1..=9) } else { 0 };
        let steps = laps * POSITIONS + rest;
        position = Turn { is_left, steps }.apply(position);
        format!("{}{steps}", if is_left { 'L' } else { 'R' })
    })
}

/// Turns of at least one step.
fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[LR]%")?;
    let are_short = super::parse(input)?.iter().all(|turn| (1..1000).contains(&turn.steps));
    promises.usually(are_short, "a turn has from 1 to 999 steps")
}

fn notes() -> String {
    "A turn of 0 steps at position 0 counts in part 1 and not in part 2. A number has at most 64 \
     bits."
        .into()
}
