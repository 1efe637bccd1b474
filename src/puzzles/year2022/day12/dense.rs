//! The same search without hashing or bounds to check.
//!
//! The map is copied into one array inside a border, so a square's neighbours are four offsets. A
//! square that is queued is overwritten with the border's value, which no step can come from, so
//! the array is also the set of squares seen. The search goes a ring of equal distance at a time,
//! so one counter holds the distance. A map of the usual size goes to `columns` first.

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Result};

use super::{columns, height, is_start, no_route};

/// Lower than anything that a step can come from.
const CLOSED: u8 = 0;

pub fn fewest_steps(map: &Grid<u8>, part: Part) -> Result<usize> {
    if let Some(steps) = columns::fewest_steps(map, part) {
        return Ok(steps);
    }
    // One column of border serves the rows on both sides of it.
    let stride = map.width() + 1;
    let mut open = vec![CLOSED; stride * (map.height() + 2)];
    for (row, padded) in map.rows().zip(open.chunks_mut(stride).skip(1)) {
        padded[..row.len()].copy_from_slice(row);
    }
    let summit = open.iter().position(|&square| square == b'E').ok_or_else(|| no_route(part))?;
    open[summit] = CLOSED;

    let (mut ring, mut next, mut steps) = (vec![(summit, b'z')], Vec::new(), 0);
    while !ring.is_empty() {
        steps += 1;
        for (to, level) in ring.drain(..) {
            for from in [to - 1, to + 1, to - stride, to + stride] {
                let square = open[from];
                if level <= height(square) + 1 {
                    if is_start(square, part) {
                        return Ok(steps);
                    }
                    open[from] = CLOSED;
                    next.push((from, height(square)));
                }
            }
        }
        std::mem::swap(&mut ring, &mut next);
    }
    Err(no_route(part))
}
