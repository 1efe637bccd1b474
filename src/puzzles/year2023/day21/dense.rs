//! The same search without hashing. A plot that is reached turns to rock, so the map is also the
//! set of plots seen.

use advent_runner::toolkit::Point;

use super::ROCK;
use crate::puzzles::common::bordered::Bordered;

pub fn ring_sizes(map: &Bordered, from: Point) -> Vec<usize> {
    let (mut cells, mut sizes) = (map.cells.clone(), Vec::new());
    let (mut ring, mut outer) = (vec![map.index(from)], Vec::new());
    cells[ring[0]] = ROCK;
    while !ring.is_empty() {
        sizes.push(ring.len());
        for at in ring.drain(..) {
            for way in 0..4 {
                let next = map.step(at, way);
                if cells[next] != ROCK {
                    cells[next] = ROCK;
                    outer.push(next);
                }
            }
        }
        std::mem::swap(&mut ring, &mut outer);
    }
    sizes
}
