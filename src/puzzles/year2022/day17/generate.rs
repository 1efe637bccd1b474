//! Runs of one to four jets, left and right in turn, under which the tower closes over and is
//! proved to repeat.

use advent_runner::toolkit::{Rng, Scale};

use super::promises::closes_over;
use super::{height_by_repeat, parse};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let make = || {
        let run = |jet| std::iter::repeat_n(jet, rng.range(1..=4));
        let runs = ['<', '>'].into_iter().cycle().flat_map(run);
        runs.take(scale.of(10_090) + 1).chain(['\n']).collect()
    };
    first_solvable(make, |input| {
        parse(input).is_ok_and(|jets| closes_over(&jets) && height_by_repeat(&jets).is_some())
    })
}
