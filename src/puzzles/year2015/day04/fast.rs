//! The same search, with a number in each vector lane.

use advent_runner::{Fast, Params};

use super::{ZEROS1, ZEROS2, first_number};
use crate::puzzles::common::md5::lanes::hits;

pub fn solver() -> Fast<&'static str> {
    Fast::parsed()
        .part1(|key: &str, params: &Params| Some(first_number(key, params.get(&ZEROS1), hits)))
        .part2(|key: &str, params: &Params| Some(first_number(key, params.get(&ZEROS2), hits)))
}
