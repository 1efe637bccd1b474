//! Towels that all differ, and a count that a double holds.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{parse, part2};
use crate::puzzles::common::promises::{each_line, form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (towels, designs) = input.split_once("\n\n").unwrap_or((input, ""));
    form(promises, towels, "[wubrg]+(?:, [wubrg]+)*")?;
    each_line(promises, designs, "[wubrg]+")?;
    let onsen = parse(input)?;
    promises.usually(onsen.towels.iter().all_unique(), "no towel is listed twice")?;
    let is_short = onsen.towels.iter().all(|towel| towel.len() <= 8)
        && onsen.designs.iter().all(|design| design.len() <= 60);
    promises.usually(is_short, "a towel has at most 8 stripes, and a design 60")?;
    let fits = promises.part() == Part::One || part2(&onsen)? < 1 << 53;
    promises.usually(fits, "the number of arrangements fits 53 bits")
}
