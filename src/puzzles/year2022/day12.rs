//! Hill climbing: the fewest steps to the summit, rising at most one level a step.
//!
//! Both parts search breadth-first from the summit downward, with the rule for a step reversed. One
//! such search meets the nearest of any number of starts first, so part two costs no more than part
//! one. The map has a border that no step can enter, so a square's neighbours are four offsets.

mod generate;
mod picture;

use std::cell::Cell;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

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
    fn unexplored(&self) -> Vec<Cell<u8>> {
        let open: Vec<Cell<u8>> = self.heights.iter().copied().map(Cell::new).collect();
        open[self.summit as usize].set(CLOSED);
        open
    }

    /// The open squares from which one step leads to `to`. Each is closed as it is given out.
    #[inline(always)]
    fn steps_to<'a>(
        &self,
        to: Square,
        open: &'a [Cell<u8>],
    ) -> impl Iterator<Item = Square> + use<'a> {
        let lowest = self.heights[to as usize] - 1;
        let beside = [to - 1, to + 1, to - self.stride, to + self.stride].into_iter();
        beside
            .filter(move |&from| open[from as usize].get() >= lowest)
            .inspect(|&from| open[from as usize].set(CLOSED))
    }
}

fn no_route(part: Part) -> Error {
    let from = if part == Part::One { "`S`" } else { "any square of height `a`" };
    Error::new(format!("there is no route from {from} to `E`"))
}

/// Like a chessboard's colours, the squares an even and an odd number of steps away never mix. So the
/// search can go two steps at a time, and hash only half of the squares.
fn fewest_steps(hill: &Hill, part: Part) -> Result<u32> {
    let (open, steps) = (hill.unexplored(), vec![Cell::new(0); hill.heights.len()]);
    let distance = |square: Square| steps[square as usize].get();
    // The crate would drop repeats itself, but closing squares here spares it most of its hashing.
    let two_steps = |&to: &Square| {
        let (mut found, mut count, so_far) = ([0; 8], 0, distance(to));
        let mut add = |square: Square, more: u32| {
            steps[square as usize].set(so_far + more);
            (found[count], count) = (square, count + 1);
        };
        hill.steps_to(to, &open).for_each(|halfway| match hill.is_start(halfway, part) {
            true => add(halfway, 1),
            false => hill.steps_to(halfway, &open).for_each(|from| add(from, 2)),
        });
        (0..count).map(move |index| found[index])
    };
    let mut reached = bfs_reach(hill.summit, two_steps);
    let first = distance(
        reached.find(|&square| hill.is_start(square, part)).ok_or_else(|| no_route(part))?,
    );
    // A start at a halfway point may be one step nearer, and yet come later in the same ring.
    Ok(reached.map(distance).take_while(|&steps| steps <= first).fold(first, u32::min))
}

fn part1(hill: &Hill) -> Result<u32> {
    fewest_steps(hill, Part::One)
}

fn part2(hill: &Hill) -> Result<u32> {
    fewest_steps(hill, Part::Two)
}

/// The same search a ring at a time, with no hashing.
fn dense(hill: &Hill, part: Part) -> Result<u32> {
    let (open, mut steps) = (hill.unexplored(), 0);
    let (mut ring, mut next) = (vec![hill.summit], Vec::new());
    while !ring.is_empty() {
        for square in ring.drain(..) {
            if hill.is_start(square, part) {
                return Ok(steps);
            }
            hill.steps_to(square, &open).for_each(|from| next.push(from));
        }
        std::mem::swap(&mut ring, &mut next);
        steps += 1;
    }
    Err(no_route(part))
}
