//! Lines on a floor of 1000 x 1000. The parser holds them to their angles.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,% -> %,%")?;
    let lines = super::parse(input)?;
    let is_on_floor = lines.as_flattened().iter().all(|end| end.x.max(end.y) < 1000);
    promises.usually(is_on_floor, "coordinates are below 1000")?;
    promises.usually(lines.iter().all(|[from, to]| from != to), "no line is a single point")?;
    promises.usually(lines.iter().any(super::is_straight), "some line is level or upright")
}
