//! Hill climbing: the fewest steps to the summit, rising at most one level a step.
//!
//! Both parts search breadth-first from the summit downward, with the rule for a step reversed. One
//! such search meets the nearest of any number of starts first, so part two costs no more than part
//! one. The map has a border that no step can enter, so a square's neighbours are four offsets.

mod generate;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs;

pub fn solution() -> impl Solution {
    Solver::new(2022, 12, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "dense", |hill: &Hill| dense(hill, Part::One))
        .variant(Part::Two, "dense", |hill: &Hill| dense(hill, Part::Two))
        .generator(generate::input)
        .picture(picture::draw)
}

/// Lower than anything that a step can come from: the border, and squares already queued.
const CLOSED: u8 = 0;

/// A position in `Hill::heights`.
type Square = u32;

struct Hill {
    /// The letters, row by row, inside a border.
    heights: Vec<u8>,
    stride: u32,
    start: Square,
    summit: Square,
}

fn parse(input: &str) -> Result<Hill> {
    let is_square = |byte: u8| byte.is_ascii_lowercase() | (byte == b'S') | (byte == b'E');
    let grid = Grid::parse(input, "a height from `a` to `z`, `S` or `E`", |byte| {
        is_square(byte).then_some(byte)
    })?;
    // One column of border serves the rows on both sides of it.
    let stride = grid.width() + 1;
    let mut heights = vec![CLOSED; stride * (grid.height() + 2)];
    for (row, padded) in grid.rows().zip(heights.chunks_mut(stride).skip(1)) {
        padded[..row.len()].copy_from_slice(row);
    }
    let mut place = |mark: char, height: u8| {
        let mut found = input.match_indices(mark).map(|(offset, _)| offset);
        let offset = found.next().ok_or_else(|| Error::new(format!("there is no `{mark}`")))?;
        if let Some(second) = found.next() {
            return Err(Error::at(&input[second..], format!("a second `{mark}`")));
        }
        let before = input[..offset].trim_start();
        let column = before.rsplit('\n').next().unwrap_or_default().trim_start().len();
        let square = (before.matches('\n').count() + 1) * stride + column;
        heights[square] = height;
        Ok(square as Square)
    };
    let (start, summit) = (place('S', b'a')?, place('E', b'z')?);
    Ok(Hill { heights, stride: stride as u32, start, summit })
}

impl Hill {
    fn is_start(&self, square: Square, part: Part) -> bool {
        match part {
            Part::One => square == self.start,
            Part::Two => self.heights[square as usize] == b'a',
        }
    }

    /// The heights, with only the summit closed.
    fn unexplored(&self) -> Vec<u8> {
        let mut open = self.heights.clone();
        open[self.summit as usize] = CLOSED;
        open
    }

    /// Visits and closes the open squares from which one step leads to `to`.
    #[inline]
    fn step_back(&self, to: Square, open: &mut [u8], mut visit: impl FnMut(Square)) {
        let lowest = self.heights[to as usize] - 1;
        for from in [to - 1, to + 1, to - self.stride, to + self.stride] {
            if open[from as usize] >= lowest {
                open[from as usize] = CLOSED;
                visit(from);
            }
        }
    }

    /// A shortest route, from the summit down. `on_queued` sees each square that the search meets.
    fn route(&self, part: Part, mut on_queued: impl FnMut(Square, Square)) -> Result<Vec<Square>> {
        let mut open = self.unexplored();
        // The crate would drop repeats itself, but closing squares here spares it most of its hashing.
        let successors = |&to: &Square| {
            let (mut found, mut count) = ([0; 4], 0);
            self.step_back(to, &mut open, |from| {
                on_queued(from, to);
                (found[count], count) = (from, count + 1);
            });
            found.into_iter().take(count)
        };
        bfs(&self.summit, successors, |&square| self.is_start(square, part))
            .ok_or_else(|| no_route(part))
    }
}

fn no_route(part: Part) -> Error {
    let from = if part == Part::One { "`S`" } else { "any square of height `a`" };
    Error::new(format!("there is no route from {from} to `E`"))
}

fn part1(hill: &Hill) -> Result<usize> {
    Ok(hill.route(Part::One, |_, _| ())?.len() - 1)
}

fn part2(hill: &Hill) -> Result<usize> {
    Ok(hill.route(Part::Two, |_, _| ())?.len() - 1)
}

/// The same search a ring at a time, with no hashing and no record of the route.
fn dense(hill: &Hill, part: Part) -> Result<usize> {
    let (mut open, mut steps) = (hill.unexplored(), 0);
    let (mut ring, mut next) = (vec![hill.summit], Vec::new());
    while !ring.is_empty() {
        for square in ring.drain(..) {
            if hill.is_start(square, part) {
                return Ok(steps);
            }
            hill.step_back(square, &mut open, |from| next.push(from));
        }
        std::mem::swap(&mut ring, &mut next);
        steps += 1;
    }
    Err(no_route(part))
}
