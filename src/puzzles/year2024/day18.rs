//! RAM run: the way across a grid as bytes fall on it, and the byte that closes the last way.
//!
//! Part two lets all the bytes fall and takes them away again, last first. The area that the start
//! can reach then only grows, so all the flood fills together visit each cell once.

mod dense;
mod generate;
mod picture;
mod promises;
mod quick;

use advent_runner::toolkit::{Grid, Point, parse_lines};
use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};
use pathfinding::prelude::{bfs, bfs_reach};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, claim_neighbours};

const SIZE: Param<usize> = Param::new("size", 71);
const BYTES: Param<usize> = Param::new("bytes", 1024);
const MAX_SIZE: usize = 1500;

const OPEN: u8 = b'.';
const REACHED: u8 = b'o';

pub fn solution() -> impl Solution {
    Solver::new(2024, 18, parse)
        .param(SIZE)
        .param(BYTES)
        .part1(part1)
        .part2(|bytes: &[Byte], params: &Params| part2(bytes, params, flood))
        .variant(Part::One, "dense", dense::part1)
        .variant(Part::Two, "dense", |bytes: &[Byte], params: &Params| {
            part2(bytes, params, dense::flood)
        })
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
        .fast(quick::shortcut())
}

/// A byte's line and cell.
type Byte<'a> = (&'a str, Point);
/// Marks as reached the open cells that are joined to the given one.
type Flood = fn(&Bordered, &mut [u8], usize);

fn parse(input: &str) -> Result<Vec<Byte<'_>>> {
    parse_lines(input, |line| {
        let (source, x, y) = (line.rest(), line.integer::<u16>()?, line.integer_after::<u16>(",")?);
        Ok((source, Point::new(x.into(), y.into())))
    })
}

/// The grid after the first `count` bytes.
fn memory(bytes: &[Byte], count: usize, size: usize) -> Result<Bordered> {
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(Error::new(format!("`size` must be from 1 to {MAX_SIZE}")));
    }
    let empty = Grid::filled(size, size, OPEN);
    if let Some((line, _)) = bytes.iter().find(|&&(_, at)| !empty.contains(at)) {
        return Err(Error::at(line, format!("this byte is outside the grid of {size} by {size}")));
    }
    let mut memory = Bordered::new(&empty, WALL);
    for &(_, point) in bytes.iter().take(count) {
        let at = memory.index(point);
        memory.cells[at] = WALL;
    }
    Ok(memory)
}

/// The start and the exit.
fn corners(memory: &Bordered) -> (usize, usize) {
    (memory.stride + 1, memory.cells.len() - memory.stride - 2)
}

fn route(memory: &Bordered) -> Option<Vec<usize>> {
    let ((start, exit), cells) = (corners(memory), &mut memory.cells.clone()[..]);
    if cells[start] == WALL {
        return None;
    }
    bfs(&start, |&at| claim_neighbours(memory, cells, at, OPEN, REACHED), |&at| at == exit)
}

fn no_route() -> Error {
    Error::new("the fallen bytes leave no route to the exit")
}

fn part1(bytes: &[Byte], params: &Params) -> Result<usize> {
    let memory = memory(bytes, params.get(&BYTES), params.get(&SIZE))?;
    route(&memory).map(|route| route.len() - 1).ok_or_else(no_route)
}

fn flood(memory: &Bordered, cells: &mut [u8], from: usize) {
    bfs_reach(from, |&at| claim_neighbours(memory, cells, at, OPEN, REACHED)).for_each(drop);
}

/// The index of the first byte that leaves no route.
fn first_blocker(bytes: &[Byte], size: usize, flood: Flood) -> Result<usize> {
    let memory = memory(bytes, 0, size)?;
    let ((start, exit), cells) = (corners(&memory), &mut memory.cells.clone()[..]);
    // Only the first byte to fall on a cell changes anything.
    let falls = bytes.iter().map(|&(_, point)| memory.index(point)).enumerate();
    let falls: Vec<_> =
        falls.filter(|&(_, at)| std::mem::replace(&mut cells[at], WALL) == OPEN).collect();
    let mut opens_exit = |at: usize, is_cleared: bool| {
        if is_cleared {
            cells[at] = OPEN;
        }
        let is_joined =
            at == start || memory.neighbours(at).iter().any(|&next| cells[next] == REACHED);
        if is_joined && cells[at] == OPEN {
            cells[at] = REACHED;
            flood(&memory, cells, at);
        }
        cells[exit] == REACHED
    };
    let is_never_closed = opens_exit(start, false);
    let blocker = falls.iter().rfind(|&&(_, at)| !is_never_closed && opens_exit(at, true));
    blocker.map(|&(index, _)| index).ok_or_else(|| {
        Error::new("a route is left after the last byte; an example needs its `size` parameter")
    })
}

fn part2(bytes: &[Byte], params: &Params, flood: Flood) -> Result<String> {
    Ok(bytes[first_blocker(bytes, params.get(&SIZE), flood)?].1.to_string())
}
