//! Step counter: the plots on which a walk of an exact length can end.
//!
//! A walk can waste steps two at a time, so those are the plots whose distance is small enough and
//! has the right parity. A clear row and a clear column through `S` cut the endless garden into equal
//! blocks. A shortest walk can enter each by its corner nearest to `S`, so four searches of one block
//! give every distance, and what is left is to count the blocks in which a plot is within reach.

mod cases;
mod fast;
mod general;
mod picture;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use itertools::{Itertools, iproduct};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::parse::require_one_of_each;

const STEPS1: Param<u32> = Param::new("steps1", 64);
const STEPS2: Param<u64> = Param::new("steps2", 26_501_365);
const MAX_STEPS: u64 = 1_000_000_000_000_000;
const MAX_CELLS: usize = 4_000_000;
const ROCK: u8 = b'#';

pub fn solution() -> impl Solution {
    Solver::new(2023, 21, parse)
        .param(STEPS1)
        .param(STEPS2)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

struct Garden {
    map: Grid<u8>,
    start: Point,
}

fn parse(input: &str) -> Result<Garden> {
    let cell = |byte| matches!(byte, b'.' | ROCK | b'S').then_some(byte);
    let map = Grid::parse(input, "`.`, `#` or `S`", cell)?;
    require_one_of_each(input, "S")?;
    if map.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    Ok(Garden { start: map.find(|&cell| cell == b'S').unwrap_or_default(), map })
}

impl Garden {
    fn size(&self) -> Point {
        Point::new(self.map.width() as i32, self.map.height() as i32)
    }

    /// The rectangle of the endless garden that has this top left `corner` and this `size`.
    fn window(&self, corner: Point, size: Point) -> Bordered {
        let (Point { x, y }, width) = (corner.rem_euclid(self.size()), self.map.width());
        let mut window = Grid::filled(size.x as usize, size.y as usize, ROCK);
        for (row, y) in window.cells_mut().chunks_mut(size.x as usize).zip(y as usize..) {
            let source = &self.map.cells()[y % self.map.height() * width..][..width];
            row.copy_from_slice(&source.repeat(row.len() / width + 2)[x as usize..][..row.len()]);
        }
        Bordered::new(&window, ROCK)
    }

    fn has_lanes(&self) -> bool {
        let Self { map, start } = self;
        (0..self.size().x).all(|x| map[Point::new(x, start.y)] != ROCK)
            && map.rows().all(|row| row[start.x as usize] != ROCK)
    }
}

/// The plots within `limit` steps of `from`, nearest first, each with its distance.
fn search(map: &Bordered, from: Point, limit: u64) -> impl Iterator<Item = (usize, u64)> {
    let mut unseen: Vec<bool> = map.cells.iter().map(|&cell| cell != ROCK).collect();
    unseen[map.index(from)] = false;
    bfs_reach((map.index(from), 0), move |&(at, distance)| {
        let mut is_new = |next: usize| distance < limit && std::mem::take(&mut unseen[next]);
        let onward = map.neighbours(at).map(|next| is_new(next).then_some((next, distance + 1)));
        onward.into_iter().flatten()
    })
}

/// Finds how many plots lie at each distance from a point, up to a limit.
type RingSizes = fn(&Bordered, Point, u64) -> Vec<usize>;

fn ring_sizes(map: &Bordered, from: Point, limit: u64) -> Vec<usize> {
    let distances = search(map, from, limit).map(|(_, distance)| distance);
    distances.dedup_with_count().map(|(size, _)| size).collect()
}

fn part1(garden: &Garden, params: &Params) -> usize {
    count_within(garden, params, ring_sizes)
}

fn part2(garden: &Garden, params: &Params) -> Result<i128> {
    count_endless(garden, params, ring_sizes)
}

fn count_within(Garden { map, start }: &Garden, params: &Params, ring_sizes: RingSizes) -> usize {
    let steps = params.get(&STEPS1);
    let sizes = ring_sizes(&Bordered::new(map, ROCK), *start, steps.into());
    // A walker who is walled in cannot waste steps.
    let is_stuck = steps > 0 && sizes.len() == 1;
    if is_stuck { 0 } else { sizes.iter().skip(steps as usize % 2).step_by(2).sum() }
}

fn count_endless(garden: &Garden, params: &Params, ring_sizes: RingSizes) -> Result<i128> {
    let (steps, size) = (params.get(&STEPS2), garden.size());
    if steps > MAX_STEPS {
        return Err(Error::new(format!("`steps2` is past the limit of {MAX_STEPS}")));
    } else if !garden.has_lanes() {
        return general::count(garden, steps);
    }
    // The plots in line with `S` are counted first, so each block leaves out its two near sides.
    let (steps, [width, height]) = (i128::from(steps), [size.x, size.y].map(i128::from));
    let mut total = 2 * steps + 1 + steps % 2;
    let block = garden.window(garden.start, size + (1, 1));
    for (x, y) in iproduct!([0, size.x], [0, size.y]) {
        let sizes = ring_sizes(&block, Point::new(x, y), u64::MAX);
        for (&plots, distance) in sizes[1..].iter().zip(1..) {
            let on_sides = i128::from(distance <= width) + i128::from(distance <= height);
            total +=
                (plots as i128 - on_sides) * blocks(steps - distance, Some(width), Some(height));
        }
    }
    Ok(total)
}

/// The ways to take whole strides along each axis that has one, and have an even number of the
/// `left` steps to spare.
fn blocks(left: i128, across: Option<i128>, down: Option<i128>) -> i128 {
    // After one stride or none on each axis, the rest come in pairs, which keep the parity.
    let firsts = iproduct!([0].into_iter().chain(across), [0].into_iter().chain(down));
    let spares = firsts.map(|(x, y)| left - x - y).filter(|spare| *spare >= 0 && spare % 2 == 0);
    let ways = |spare: i128| match (spare / 2, across, down) {
        (half, Some(x), Some(y)) if x == y => (half / x + 1) * (half / x + 2) / 2,
        (half, Some(x), Some(y)) => floor_sum(half / x + 1, y, x, half % x + y),
        (half, ..) => across.or(down).map_or(1, |stride| half / stride + 1),
    };
    spares.map(ways).sum()
}

/// The sum of `(slope * i + offset) / divisor` for `i` in `0..count`, in the manner of Euclid.
fn floor_sum(count: i128, divisor: i128, slope: i128, offset: i128) -> i128 {
    let whole = count * (count - 1) / 2 * (slope / divisor) + count * (offset / divisor);
    let (slope, top) = (slope % divisor, slope % divisor * count + offset % divisor);
    whole + if top < divisor { 0 } else { floor_sum(top / divisor, slope, divisor, top % divisor) }
}
