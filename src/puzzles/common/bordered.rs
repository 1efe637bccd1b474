//! A grid in one array inside a border, so that a cell is an index and a step is an addition.

use advent_runner::toolkit::{Grid, Point};

#[derive(Clone)]
pub struct Bordered {
    pub cells: Vec<u8>,
    /// The length of a row, with the border at both its ends.
    pub stride: usize,
    /// What a step adds, with wrapping, in the order of `Direction::ALL`.
    offsets: [usize; 4],
}

impl Bordered {
    pub fn new(grid: &Grid<u8>, border: u8) -> Self {
        let stride = grid.width() + 2;
        let mut cells = vec![border; stride * (grid.height() + 2)];
        for (row, padded) in grid.rows().zip(cells.chunks_mut(stride).skip(1)) {
            padded[1..=row.len()].copy_from_slice(row);
        }
        Self { cells, stride, offsets: [1, stride, usize::MAX, stride.wrapping_neg()] }
    }

    /// The neighbour of `at` that is `way` right turns from the right.
    #[inline(always)]
    pub fn step(&self, at: usize, way: usize) -> usize {
        at.wrapping_add(self.offsets[way])
    }

    /// In the order of `Direction::ALL`: right, down, left and up.
    #[inline(always)]
    pub fn neighbours(&self, at: usize) -> [usize; 4] {
        [at + 1, at + self.stride, at - 1, at - self.stride]
    }

    pub fn index(&self, point: Point) -> usize {
        (point.y + 1) as usize * self.stride + (point.x + 1) as usize
    }

    pub fn point(&self, index: usize) -> Point {
        Point::new((index % self.stride) as i32 - 1, (index / self.stride) as i32 - 1)
    }

    /// The grid without its border.
    pub fn grid(&self) -> Grid<u8> {
        let (width, height) = (self.stride - 2, self.cells.len() / self.stride - 2);
        Grid::from_fn(width, height, |point| self.cells[self.index(point)])
    }
}
