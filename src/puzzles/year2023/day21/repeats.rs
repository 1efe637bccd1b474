//! The exact count for a garden in which, far enough out, each plot is one tile's width or height
//! farther than the same plot of the tile before. A clear row and a clear column lead to that.
//!
//! A search of the nearest tiles gives a guess at every distance. True distances are the only ones
//! that are 0 at `S` and elsewhere one more than the least of their neighbours'. If the guess is
//! so in one more ring of tiles, it is so everywhere, since later tiles only repeat that ring.

use advent_runner::toolkit::{Grid, Point};
use itertools::iproduct;

use super::tiles::tiles;
use super::{Garden, MAX_CELLS, ROCK, search};
use crate::puzzles::common::bordered::Bordered;

const UNREACHED: u32 = u32::MAX;

/// The tiles within `reach` of the first, and one more ring.
struct Window {
    map: Bordered,
    start: Point,
    distances: Vec<u32>,
    tile: Point,
    reach: i32,
}

impl Window {
    fn new(Garden { map, start }: &Garden, reach: usize) -> Self {
        let (tile, count) = (Point::new(map.width() as i32, map.height() as i32), 2 * reach + 3);
        let cell = |at: Point| map[at.rem_euclid(tile)];
        let map = Grid::from_fn(count * map.width(), count * map.height(), cell);
        let (map, start) = (Bordered::new(&map, ROCK), *start + tile * (reach as i32 + 1));
        Self { distances: search(&map, start, u64::MAX).1, map, start, tile, reach: reach as i32 }
    }

    /// The cells of the window without its `margin` outer rings of tiles.
    fn points(&self, margin: i32) -> impl Iterator<Item = Point> {
        let (from, to) = (self.tile * margin, self.tile * (2 * self.reach + 3 - margin));
        iproduct!(from.y..to.y, from.x..to.x).map(|(y, x)| Point::new(x, y))
    }

    /// The distance of any point, taken from its like in the nearest tile within `reach`.
    fn guess(&self, at: Point) -> u32 {
        let fold = |at: i32, size: i32| {
            at.div_euclid(size).clamp(1, 2 * self.reach + 1) * size + at.rem_euclid(size)
        };
        let like = Point::new(fold(at.x, self.tile.x), fold(at.y, self.tile.y));
        self.distances[self.map.index(like)].saturating_add(at.manhattan(like) as u32)
    }

    fn is_guess_true(&self) -> bool {
        self.points(0).all(|at| {
            let nearest = at.neighbours().map(|next| self.guess(next)).into_iter().min();
            at == self.start
                || self.map.cells[self.map.index(at)] == ROCK
                || self.guess(at) == nearest.unwrap_or(UNREACHED).saturating_add(1)
        })
    }

    fn count(&self, steps: u64) -> i128 {
        let stride = |at: i32, size: i32| {
            ((at / size - self.reach - 1).abs() == self.reach).then_some(i128::from(size))
        };
        let ends = |at: Point| {
            let left = i128::from(steps) - i128::from(self.guess(at));
            tiles(left, stride(at.x, self.tile.x), stride(at.y, self.tile.y))
        };
        self.points(1).filter(|&at| self.guess(at) != UNREACHED).map(ends).sum()
    }
}

/// `None` if the distances do not repeat in a window that is much smaller than the walk.
pub fn count(garden: &Garden, steps: u64) -> Option<i128> {
    let most = steps.saturating_mul(steps).min(MAX_CELLS as u64) as usize;
    let fits = |reach: &usize| (2 * reach + 3).pow(2) <= most / garden.map.cells().len();
    let windows = [1, 2, 4, 8, 16, 32, 64].into_iter().take_while(fits);
    let window = windows.map(|reach| Window::new(garden, reach)).find(Window::is_guess_true)?;
    Some(window.count(steps))
}
