//! A valley that is nine tenths blizzards, none of which blows through a doorway.

use advent_runner::Part;
use advent_runner::toolkit::{Rng, Scale};

use super::{parse::parse, trip};
use crate::puzzles::common::generate::{first_solvable, lines};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (width, height) = (scale.side(120).max(5), scale.side(25).max(3));
    let wall = "#".repeat(width);
    let make = || {
        let mut cell = |x: usize| match rng.chance(90) {
            true if x == 0 || x == width - 1 => rng.pick(&['<', '>']),
            true => rng.pick(&['<', '>', '^', 'v']),
            false => '.',
        };
        let floor =
            lines(height, |_| format!("#{}#", (0..width).map(&mut cell).collect::<String>()));
        format!("#.{wall}\n{floor}{wall}.#\n")
    };
    first_solvable(make, |input| parse(input).and_then(|valley| trip(&valley, Part::Two)).is_ok())
}
