//! The same searches on an array, which needs no hashing.

use advent_runner::{Fast, Params};

use super::general::ring_sizes;
use super::{Garden, count_endless, count_within};

pub fn solver() -> Fast<Garden> {
    Fast::parsed()
        .part1(|garden: &Garden, params: &Params| Some(count_within(garden, params, ring_sizes)))
        .part2(|garden: &Garden, params: &Params| Some(count_endless(garden, params, ring_sizes)))
        .on_request()
}
