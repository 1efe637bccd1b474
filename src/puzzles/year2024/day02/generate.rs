//! Safe reports with up to two numbers disturbed, often the first or the last.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(1000).max(4), |_| {
        let (mut levels, sign) = (vec![rng.range(32..=68)], rng.pick(&[-1, 1]));
        let last = rng.range(4..=7_usize);
        for index in 0..last {
            levels.push(levels[index] + sign * rng.range(1..=3));
        }
        for _ in 0..rng.pick(&[0, 1, 1, 2, 2]) {
            let anywhere = rng.range(0..=last);
            levels[rng.pick(&[0, 1, last, anywhere, anywhere])] += rng.range(-5..=5);
        }
        levels.iter().join(" ")
    })
}
