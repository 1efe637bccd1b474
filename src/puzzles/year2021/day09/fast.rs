//! The same flood without hashing or bounds to check.
//!
//! The map is copied into one array inside a ridge, and a cell that is reached becomes ridge too.

use advent_runner::Fast;
use advent_runner::toolkit::Grid;

use super::{RIDGE, largest_three};
use crate::puzzles::common::bordered::Bordered;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed().part2(part2).on_request()
}

fn part2(map: &Grid<u8>) -> Option<u128> {
    let (mut map, mut sizes, mut pending) = (Bordered::new(map, RIDGE), Vec::new(), Vec::new());
    for start in 0..map.cells.len() {
        let (mut size, mut next) = (0, Some(start));
        while let Some(cell) = next {
            if std::mem::replace(&mut map.cells[cell], RIDGE) != RIDGE {
                size += 1;
                pending.extend(map.neighbours(cell));
            }
            next = pending.pop();
        }
        sizes.extend((size > 0).then_some(size));
    }
    largest_three(sizes).ok()
}
