//! A shuffle that can be sorted in both parts, often with someone at home already. It cannot grow.

use advent_runner::Part;
use advent_runner::toolkit::{Rng, Scale};

use super::promises::has_sorted_room;
use super::{DIAGRAM, least_energy, parse};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, _scale: Scale) -> String {
    let make = || {
        let mut letters = ["A", "A", "B", "B", "C", "C", "D", "D"];
        rng.shuffle(&mut letters);
        letters.iter().fold(DIAGRAM.join("\n") + "\n", |text, letter| text.replacen('?', letter, 1))
    };
    first_solvable(make, |input| {
        parse(input).is_ok_and(|rows| {
            !has_sorted_room(&rows)
                && [Part::One, Part::Two].iter().all(|&part| least_energy(&rows, part).is_ok())
        })
    })
}
