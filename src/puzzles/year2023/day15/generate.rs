//! Steps on a stock of labels. In small inputs the labels share a few boxes, as they do by chance
//! in large ones.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::hash;
use crate::puzzles::common::generate::word;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (count, mut labels) = (scale.of(550).max(4), Vec::new());
    while labels.len() < count {
        let label = word(rng.range(0..=308_915_775), rng.range(2..=6), b'a');
        if usize::from(hash(&label)) < count / 2 {
            labels.push(label);
        }
    }
    let step = |_| match (rng.pick(&labels), rng.chance(60)) {
        (label, true) => format!("{label}={}", rng.range(1..=9)),
        (label, false) => label + "-",
    };
    (0..scale.of(4000).max(12)).map(step).join(",") + "\n"
}
