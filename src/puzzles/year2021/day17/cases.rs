//! A target to the right and below, over which some probe comes to rest. Its distance is what grows.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_HEIGHT, parse, triangle};
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let size = scale.of(200).max(12) as i64;
    let rest = triangle(rng.range((size / 2).isqrt()..=(2 * size).isqrt()));
    let left = (rest - rng.range(0..=size / 6)).max(1);
    let right = rest + rng.range(1..=size / 6);
    let bottom = -rng.range(size / 2..=size);
    let top = bottom + rng.range(size / 6..=size / 4);
    format!("target area: x={left}..{right}, y={bottom}..{top}\n")
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"target area: x=~\.\.~, y=~\.\.~\n")?;
    let [(left, right), (bottom, top)] = parse(input)?;
    promises.usually(left > 0 && top < 0, "the target is right of the start and below it")?;
    promises.usually(left < right && bottom < top, "the target is at least 2 cells each way")?;
    promises.usually(right.max(-bottom) <= 400, "the target is within 400 of the start")?;
    let can_rest = (1..30).any(|vx| (left..=right).contains(&triangle(vx)) && vx <= -2 * bottom);
    promises.usually(can_rest, "a probe can stop over the target before it falls that far")
}

fn notes() -> String {
    format!(
        "The target may lie anywhere, if its x fits in 32 bits and its y is within {MAX_HEIGHT} \
         of zero. It is an error if endlessly many velocities hit, and in part 1 if none does."
    )
}
