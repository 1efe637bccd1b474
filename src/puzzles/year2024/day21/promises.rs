//! Different codes, in which the arm moves before each press.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[0-9]{3}A")?;
    let codes = super::parse(input)?;
    promises.usually(codes.iter().all_unique(), "no code is listed twice")?;
    let moves = codes.iter().all(|[a, b, c]| a != b && b != c);
    promises.usually(moves, "no digit comes twice in a row")
}
