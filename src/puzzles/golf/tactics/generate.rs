//! Mixed terrain with a goal that can be reached, and a speed near the cost of reaching it.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::parse::parse;
use crate::puzzles::generating::{first_solvable, lines, side};

pub fn input(rng: &mut Rng, scale: usize) -> String {
    const CELLS: [&str; 12] = ["1", "1", "1", "1", "2", "2", "2", "3", "3", "4", "6", "X"];
    let (rows, columns) = (side(24, scale), side(40, scale));
    let make = || {
        let grid = lines(rows, |_| (0..columns).map(|_| rng.pick(&CELLS)).join(" "));
        let (from, to) = (
            (rows / 2, columns / 3),
            (rng.range(0..=rows - 1), rng.range(columns * 3 / 4..=columns - 1)),
        );
        let speed = (from.0.abs_diff(to.0) + to.1 - from.1) * rng.range(12..=20_usize) / 10;
        format!("{grid}Speed: {speed}\nFrom {from:?} to {to:?}\n")
    };
    first_solvable(make, |input| parse(input).is_ok_and(|map| map.cheapest_route().is_some()))
}
