//! Basins in which every cell flows down to one low point.

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Promises, Result};

use super::{RIDGE, basins};
use crate::puzzles::common::promises::needed_by;
use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, "0123456789")?;
    promises.usually(width.min(height) >= 3, "the map is at least 3 cells wide and high")?;
    let map = Grid::digits(input)?;
    let is_drained = drained(&map).cells() == map.cells();
    needed_by(promises, Part::Two, is_drained, "each basin flows down to one low point")?;
    needed_by(promises, Part::Two, basins(&map).len() >= 3, "there are at least three basins")
}

/// The map with a ridge on each cell that does not flow down to the lowest cell of its basin.
pub fn drained(map: &Grid<u8>) -> Grid<u8> {
    let mut drained = map.map(|_| RIDGE);
    for basin in basins(map) {
        let mut pending = Vec::from_iter(basin.into_iter().min_by_key(|&cell| map[cell]));
        while let Some(cell) = pending.pop() {
            if drained[cell] != map[cell] {
                drained[cell] = map[cell];
                pending.extend(map.neighbours(cell).filter(|&next| map[next] > map[cell]));
            }
        }
    }
    drained
}
