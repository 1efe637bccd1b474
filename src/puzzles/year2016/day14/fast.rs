//! Part two with an index in each vector lane.

use advent_runner::{Fast, Params};

use super::{STRETCH, last_key};
use crate::puzzles::common::md5::lanes::stretch;

pub fn solver() -> Fast<&'static str> {
    Fast::parsed()
        .part2(|salt: &str, params: &Params| Some(last_key(salt, params.get(&STRETCH), stretch)))
}
