//! Clusters of antennas whose offsets are in lowest terms, with letters in both cases.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use super::promises::{FREQUENCIES, is_plain_offset};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::terrain::any_point;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
