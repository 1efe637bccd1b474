//! The same search in one array, without hashing.
//!
//! With a border round the map, a square's neighbours are four offsets. A square that is queued is
//! overwritten with the border's value, which no step can come from, so the array is also the set of
//! squares seen.

use std::collections::VecDeque;

use advent_runner::Fast;
use advent_runner::toolkit::Grid;

use super::height;
use crate::puzzles::common::bordered::Bordered;

/// Lower than anything that a step can come from.
const CLOSED: u8 = 0;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed()
        .part1(|map: &Grid<u8>| fewest_steps(map, b"S"))
        .part2(|map: &Grid<u8>| fewest_steps(map, b"Sa"))
        .on_request()
}

fn fewest_steps<const N: usize>(map: &Grid<u8>, starts: &[u8; N]) -> Option<usize> {
    let mut open = Bordered::new(map, CLOSED);
    let summit = open.cells.iter().position(|&square| square == b'E')?;
    open.cells[summit] = CLOSED;
    let mut queue = VecDeque::from([(summit, b'z', 0)]);
    while let Some((to, level, steps)) = queue.pop_front() {
        for from in open.neighbours(to) {
            let square = open.cells[from];
            if height(square) + 1 >= level {
                if starts.contains(&square) {
                    return Some(steps + 1);
                }
                open.cells[from] = CLOSED;
                queue.push_back((from, height(square), steps + 1));
            }
        }
    }
    None
}
