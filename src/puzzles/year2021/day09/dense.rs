//! The same flood without hashing or bounds to check.
//!
//! The map is copied into one array inside a ridge, and a cell that is reached becomes ridge too.

use advent_runner::toolkit::Grid;

use super::RIDGE;
use crate::puzzles::common::bordered::Bordered;

pub fn basin_sizes(map: &Grid<u8>) -> Vec<usize> {
    let Bordered { mut cells, stride, .. } = Bordered::new(map, RIDGE);
    let (mut sizes, mut pending) = (Vec::new(), Vec::new());
    for start in 0..cells.len() {
        if cells[start] == RIDGE {
            continue;
        }
        cells[start] = RIDGE;
        pending.push(start);
        let mut size = 0;
        while let Some(cell) = pending.pop() {
            size += 1;
            for next in [cell - 1, cell + 1, cell - stride, cell + stride] {
                if cells[next] != RIDGE {
                    cells[next] = RIDGE;
                    pending.push(next);
                }
            }
        }
        sizes.push(size);
    }
    sizes
}
