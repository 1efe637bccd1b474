//! Drops or shortens the pieces of the maps, and closes the gaps so that each is still a shuffle.

use std::fmt::Write;

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{Almanac, KINDS, MAPS, Piece, parse};
use crate::puzzles::common::shrink::{bite, thin};

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let Almanac { mut seeds, mut maps } = parse(input).ok()?;
    let chosen = &mut maps[rng.range(0..=MAPS - 1)];
    let mut divisor = 1;
    match rng.range(0..=2) {
        0 => chosen.clear(),
        1 => thin(rng, chosen),
        _ => divisor += bite(rng, 1 << 28) as i128,
    }
    seeds.iter_mut().for_each(|seed| *seed = (*seed + divisor - 1) / divisor);
    let mut text = format!("seeds: {}\n", seeds.iter().format(" "));
    for (map, kinds) in maps.iter().zip(KINDS.windows(2)) {
        let _ = write!(text, "\n{}-to-{} map:\n{}", kinds[0], kinds[1], lines(map, divisor));
    }
    Some(text)
}

/// The pieces side by side, in their old order both before and after they move.
fn lines(map: &[Piece], divisor: i128) -> String {
    let Some(first) = map.first() else { return "0 0 1\n".to_owned() };
    let length = |piece: &Piece| (piece.end - piece.start + divisor - 1) / divisor;
    let place = |piece: &Piece, key: fn(&Piece) -> i128| {
        let before = map.iter().filter(|other| key(other) < key(piece));
        first.start / divisor + before.map(length).sum::<i128>()
    };
    let line = |piece| {
        let to = place(piece, |piece| piece.start + piece.shift);
        format!("{to} {} {}\n", place(piece, |piece| piece.start), length(piece))
    };
    map.iter().map(line).collect()
}
