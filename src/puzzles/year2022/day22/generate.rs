//! One of the cube's eleven nets, in any orientation, with scattered walls.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::generating::{lines, side};

const NETS: [&str; 11] = [
    "#.../####/#...",
    "#.../####/.#..",
    "#.../####/..#.",
    "#.../####/...#",
    ".#../####/.#..",
    ".#../####/..#.",
    "##../.###/.#..",
    "##../.###/..#.",
    "##../.###/...#",
    "##../.##./..##",
    "###../..###",
];

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let mut net = rng.pick(&NETS).split('/').map(|row| row.bytes().collect_vec()).collect_vec();
    for _ in 0..rng.range(0..=3) {
        net = (0..net[0].len()).map(|x| net.iter().rev().map(|row| row[x]).collect()).collect();
    }
    if rng.chance(50) {
        net.reverse();
    }
    let side = side(50, scale);
    let board = lines(net.len() * side, |y| {
        let tile = |x: usize| match net[y / side][x / side] {
            b'#' if !(x + y).is_multiple_of(side) && rng.chance(8) => '#',
            b'#' => '.',
            _ => ' ',
        };
        (0..net[0].len() * side).map(tile).collect::<String>().trim_end().to_owned()
    });
    let path = (0..2000 * scale)
        .map(|_| format!("{}{}", rng.range(1..=50), rng.pick(&['L', 'R'])))
        .join("");
    format!("{board}\n{path}{}\n", rng.range(1..=50))
}
