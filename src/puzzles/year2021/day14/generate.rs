//! A word with repeated pairs, and a rule for every pair of its alphabet.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use super::parse;
use super::promises::uses_all_letters;
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    first_solvable(
        || manual(rng, scale),
        |input| parse(input).is_ok_and(|manual| uses_all_letters(&manual)),
    )
}

fn manual(rng: &mut Rng, scale: Scale) -> String {
    let mut letters = ('A'..='Z').collect_vec();
    rng.shuffle(&mut letters);
    letters.truncate(scale.side(10).max(rng.range(2..=3)));
    let template: String = (0..scale.of(20).max(6)).map(|_| rng.pick(&letters)).collect();
    let mut rules = Vec::new();
    for left in &letters {
        for right in &letters {
            rules.push(format!("{left}{right} -> {}\n", rng.pick(&letters)));
        }
    }
    rng.shuffle(&mut rules);
    template + "\n\n" + &rules.concat()
}
