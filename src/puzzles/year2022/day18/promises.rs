//! Different cubes, near the origin.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "~,~,~")?;
    let cubes = super::parse(input)?.cubes;
    promises.always(cubes.iter().all_unique(), "no cube is listed twice")?;
    let are_near = cubes.as_flattened().iter().all(|along| (0..25).contains(along));
    promises.usually(are_near, "coordinates are from 0 to 24")
}
