//! The same search, with a number in each vector lane.

use advent_runner::{Fast, Params};

use super::{by_place, in_order};
use crate::puzzles::common::md5::lanes::hits;

pub fn solver() -> Fast<&'static str> {
    Fast::parsed()
        .part1(|key: &str, params: &Params| Some(in_order(key, params, hits)))
        .part2(|key: &str, params: &Params| Some(by_place(key, params, hits)))
}
