//! A target to the right and below, which the highest shot drops straight into.

use advent_runner::{Promises, Result};

use super::{Target, parse, triangle};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"target area: x=~\.\.~, y=~\.\.~\n")?;
    let target = parse(input)?;
    let Target { left, right, bottom, top } = target;
    promises.usually(left > 0 && top < 0, "the target is right of the start and below it")?;
    promises
        .usually(left < right && bottom < top, "the target is more than one cell wide and high")?;
    promises.usually(right.max(-bottom) <= 400, "the target is within 400 of the start")?;
    let can_rest = (1..30).any(|vx| (left..=right).contains(&triangle(vx)) && vx <= -2 * bottom);
    promises.usually(can_rest, "a probe can stop over the target before it falls that far")
}
