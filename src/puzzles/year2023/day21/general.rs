//! The endless garden without clear lanes through `S`.
//!
//! Often, far enough out, each plot is one tile's width or height farther than the same plot of the
//! tile before. A search of the nearest tiles then gives a guess at every distance. True distances
//! are the only ones that are 0 at `S` and elsewhere one more than the least of their neighbours'.
//! If the guess is so in one more ring of tiles, it is so everywhere, since later tiles only repeat
//! that ring. Failing that, a short walk is searched whole.

use advent_runner::toolkit::Point;
use advent_runner::{Error, Result};
use itertools::iproduct;

use super::{Garden, MAX_CELLS, ROCK, blocks, search};
use crate::puzzles::common::bordered::Bordered;

pub const MAX_SEARCHED: u64 = 5000;
const UNREACHED: u32 = u32::MAX;

pub fn count(garden @ Garden { map, start }: &Garden, steps: u64) -> Result<i128> {
    // Guessing pays only in a window that is much smaller than the walk.
    let most = steps.saturating_mul(steps).min(MAX_CELLS as u64) as usize / map.cells().len();
    let reaches = (0..7).map(|power| 1 << power);
    let mut reaches = reaches.take_while(|reach| (2 * reach + 3_i32).pow(2) as usize <= most);
    if start.neighbours().iter().all(|next| map[next.rem_euclid(garden.size())] == ROCK) {
        Ok(i128::from(steps == 0))
    } else if let Some(count) = reaches.find_map(|reach| by_guess(garden, steps, reach)) {
        Ok(count)
    } else if steps <= MAX_SEARCHED {
        let middle = Point::new(steps as i32, steps as i32);
        let sizes = ring_sizes(&garden.window(*start - middle, middle * 2 + (1, 1)), middle, steps);
        Ok(sizes.iter().skip(steps as usize % 2).step_by(2).sum::<usize>() as i128)
    } else {
        Err(Error::new(format!(
            "a walk of over {MAX_SEARCHED} steps needs a clear row and column through `S`, or \
             distances that grow by just the garden's size from each copy to the next"
        )))
    }
}

/// The count from the tiles within `reach` of the first, if their distances go on repeating.
fn by_guess(garden: &Garden, steps: u64, reach: i32) -> Option<i128> {
    let (tile, tiles) = (garden.size(), 2 * reach + 3);
    let (map, start) =
        (garden.window(Point::ORIGIN, tile * tiles), garden.start + tile * (reach + 1));
    let mut distances = vec![UNREACHED; map.cells.len()];
    search(&map, start, u64::MAX).for_each(|(at, distance)| distances[at] = distance as u32);
    let fold = |at: i32, size| at.div_euclid(size).clamp(1, tiles - 2) * size + at.rem_euclid(size);
    let guess = |at: Point| {
        let like = Point::new(fold(at.x, tile.x), fold(at.y, tile.y));
        distances[map.index(like)].saturating_add(at.manhattan(like) as u32)
    };
    let is_true = |at: Point| {
        let nearest = at.neighbours().map(guess).into_iter().fold(UNREACHED, u32::min);
        at == start || map.cells[map.index(at)] == ROCK || guess(at) == nearest.saturating_add(1)
    };
    // The cells of the window without its `margin` outer rings of tiles.
    let points = |margin: i32| {
        let (from, to) = (tile * margin, tile * (tiles - margin));
        iproduct!(from.y..to.y, from.x..to.x).map(|(y, x)| Point::new(x, y))
    };
    let stride = |at: i32, size: i32| [1, tiles - 2].contains(&(at / size)).then_some(size.into());
    let ends = |at: Point| {
        let left = i128::from(steps) - i128::from(guess(at));
        blocks(left, stride(at.x, tile.x), stride(at.y, tile.y))
    };
    points(0).all(is_true).then(|| points(1).filter(|&at| guess(at) != UNREACHED).map(ends).sum())
}

/// A search for maps too large to hash. A plot that is reached turns to rock.
pub fn ring_sizes(map: &Bordered, from: Point, limit: u64) -> Vec<usize> {
    let (cells, mut sizes) = (&mut map.cells.clone()[..], Vec::new());
    let mut ring = vec![map.index(from)];
    cells[ring[0]] = ROCK;
    while !ring.is_empty() && sizes.len() as u64 <= limit {
        sizes.push(ring.len());
        for at in std::mem::take(&mut ring) {
            for next in map.neighbours(at) {
                if cells[next] != ROCK {
                    cells[next] = ROCK;
                    ring.push(next);
                }
            }
        }
    }
    sizes
}
