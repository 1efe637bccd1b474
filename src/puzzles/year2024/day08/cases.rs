//! Clusters of antennas whose offsets are in lowest terms, with letters in both cases.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;
use num_integer::gcd;

use super::MAX_STEPS;
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::{any_point, any_window};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);
const FREQUENCIES: &str = "aA0bB1cC2dD3eE4fF5gG6hH7iI8jJ9kKlLmMnNoOpPqQrRsStTuUvVwWxXyYzZ";

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(50).max(7);
    first_solvable(|| map(rng, side), |map| map.contains(char::is_alphanumeric))
}

fn map(rng: &mut Rng, side: usize) -> String {
    let mut map = Grid::filled(side, side, '.');
    for frequency in FREQUENCIES.chars().take(side - 4) {
        let (corner, mut antennas) = (any_point(rng, side / 2), Vec::<Point>::new());
        // Of five points two differ by an even offset, so four is the most that a cluster can take.
        for _ in 0..side.min(30) {
            let at = corner + any_point(rng, side - side / 2 + 1);
            if map[at] == '.' && antennas.iter().all(|&other| is_plain_offset(at - other)) {
                antennas.push(at);
            }
        }
        if antennas.len() >= 2 {
            antennas.into_iter().for_each(|at| map[at] = frequency);
        }
    }
    map.to_string()
}

/// Antennas for which every reading of "in line" gives the same cells.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, &format!(".{FREQUENCIES}"))?;
    let map = super::parse(input)?;
    let groups = map.find_all(|&cell| cell != b'.').into_group_map_by(|&at| map[at]);
    let has_pairs = !groups.is_empty() && groups.values().all(|antennas| antennas.len() >= 2);
    promises.usually(has_pairs, "there are antennas, and none is alone on its frequency")?;
    let mut pairs = groups.values().flat_map(|antennas| antennas.iter().array_combinations());
    promises.usually(
        pairs.all(|[&p, &q]| is_plain_offset(p - q)),
        "two like antennas share no row or column, and no cell lies exactly between them",
    )
}

fn is_plain_offset(Point { x, y }: Point) -> bool {
    x != 0 && y != 0 && gcd(x, y) == 1
}

/// Cuts out a square, and clears any antenna that is left alone.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let map = any_window(rng, &Grid::chars(input).ok()?, 3)?;
    let counts = map.cells().iter().counts();
    Some(map.render(|cell| if counts[cell] > 1 { *cell } else { '.' }))
}

fn notes() -> String {
    format!(
        "Part 1 counts no cell between two antennas. Part 2 counts every cell exactly on their \
         line, and no antenna that is alone on its frequency. A part stops with an error after \
         {MAX_STEPS} steps along lines."
    )
}
