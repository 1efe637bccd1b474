//! Antennas for which every reading of "in line" gives the same cells.

use advent_runner::toolkit::Point;
use advent_runner::{Promises, Result};
use itertools::Itertools;
use num_integer::gcd;

use crate::puzzles::common::promises::square;

pub const FREQUENCIES: &str = "aA0bB1cC2dD3eE4fF5gG6hH7iI8jJ9kKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, &format!(".{FREQUENCIES}"))?;
    let map = super::parse(input)?.map;
    let groups = map.find_all(|&cell| cell != b'.').into_group_map_by(|&at| map[at]);
    let has_pairs = !groups.is_empty() && groups.values().all(|antennas| antennas.len() >= 2);
    promises.usually(has_pairs, "there are antennas, and none is alone on its frequency")?;
    let mut pairs = groups.values().flat_map(|antennas| antennas.iter().array_combinations());
    promises.usually(
        pairs.all(|[&p, &q]| is_plain_offset(p - q)),
        "two like antennas share no row or column, and no cell lies exactly between them",
    )
}

pub fn is_plain_offset(Point { x, y }: Point) -> bool {
    x != 0 && y != 0 && gcd(x, y) == 1
}
