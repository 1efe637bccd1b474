//! The net of real inputs, with scattered walls. A small one has more, so that some stand just
//! past an edge.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

/// The faces of every real input.
pub const NET: [&str; 4] = [".##", ".#.", "##.", "#.."];

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(50).max(2);
    let walls = if side < 10 { 25 } else { 8 };
    let board = lines(NET.len() * side, |y| {
        let tile = |x: usize| match NET[y / side].as_bytes()[x / side] {
            b'#' if !(x + y).is_multiple_of(side) && rng.chance(walls) => '#',
            b'#' => '.',
            _ => ' ',
        };
        (0..NET[0].len() * side).map(tile).collect::<String>().trim_end().to_owned()
    });
    let longest = side.clamp(12, 50);
    let path = (0..scale.of(2000).max(8))
        .map(|_| format!("{}{}", rng.range(1..=longest), rng.pick(&['L', 'R'])))
        .join("");
    format!("{board}\n{path}{}\n", rng.range(1..=longest))
}
