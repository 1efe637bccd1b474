//! Paths of rock under the source and on both sides of it, past which sand falls in the end.

use advent_runner::toolkit::integers;
use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{SOURCE_X, parse, part1};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,%(?: -> %,%)+")?;
    let repeats = |path: &str| path.split(" -> ").tuple_windows().any(|(from, to)| from == to);
    promises.usually(!input.lines().any(repeats), "each piece of a path has a length")?;
    let numbers = integers::<i64>(&input.replace("->", ""))?;
    let corners = || numbers.iter().copied().tuples::<(i64, i64)>();
    promises.usually(
        corners().all(|(x, y)| (1..1000).contains(&x) && (2..400).contains(&y)),
        "rock is in columns 1 to 999 and rows 2 to 399",
    )?;
    promises.usually(
        corners().any(|(x, _)| x < SOURCE_X) && corners().any(|(x, _)| x > SOURCE_X),
        "there is rock on both sides of the source",
    )?;
    promises.always(part1(&parse(input)?).is_ok(), "sand falls past all rock in the end")
}
