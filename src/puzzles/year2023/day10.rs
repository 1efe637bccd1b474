//! Pipe maze: the length of a loop, and the cells inside it.
//!
//! Following the loop gives its area by the shoelace formula, and Pick's theorem turns the area
//! and the length into the number of cells inside.

mod cases;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::parse::require_one_of_each;

/// Right, down, left and up, as in `Direction::ALL`.
const STEPS: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

pub fn solution() -> impl Solution {
    Solver::new(2023, 10, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let cell = |byte| matches!(byte, b'|' | b'-' | b'L' | b'J' | b'7' | b'F' | b'.' | b'S');
    let maze = Grid::parse(input, "one of `|-LJ7F.S`", |byte| cell(byte).then_some(byte))?;
    require_one_of_each(input, "S")?;
    Ok(maze)
}

/// A bit for each end of a pipe, in the order of `STEPS`.
fn ends(cell: u8) -> u8 {
    let has = |&[a, b, c]: &[u8; 3]| u8::from((cell == a) | (cell == b) | (cell == c));
    has(b"-LF") | has(b"|7F") << 1 | has(b"-J7") << 2 | has(b"|LJ") << 3
}

/// The headings of the steps from `start` back to it, if the pipes lead there.
fn follow(pipes: &Bordered, start: usize, mut way: usize) -> Option<Vec<u8>> {
    let (mut at, mut ways) = (start, Vec::new());
    loop {
        ways.push(way as u8);
        at = pipes.step(at, way);
        let back = 1 << (way ^ 2);
        if pipes.cells[at] & back == 0 {
            return (at == start).then_some(ways);
        }
        way = (pipes.cells[at] ^ back).trailing_zeros() as usize;
    }
}

/// The headings of the loop's steps from `S`, as indices of `STEPS`.
fn find_loop(maze: &Grid<u8>) -> Result<Vec<u8>> {
    let pipes = Bordered::new(&maze.map(|&cell| ends(cell)), 0);
    let start = pipes.index(maze.find(|&cell| cell == b'S').unwrap_or_default());
    let mut found: Option<Vec<u8>> = None;
    for way in 0..4 {
        let is_way_back = |ways: &Vec<u8>| usize::from(ways[ways.len() - 1] ^ 2) == way;
        if !found.as_ref().is_some_and(is_way_back)
            && let Some(ways) = follow(&pipes, start, way)
            && found.replace(ways).is_some()
        {
            return Err(Error::new("two loops pass through `S`"));
        }
    }
    found.ok_or_else(|| Error::new("no loop passes through `S`"))
}

fn part1(maze: &Grid<u8>) -> Result<usize> {
    Ok(find_loop(maze)?.len() / 2)
}

fn part2(maze: &Grid<u8>) -> Result<i64> {
    let ways = find_loop(maze)?;
    let (mut x, mut area) = (0, 0);
    for &(right, down) in ways.iter().map(|&way| &STEPS[usize::from(way)]) {
        (x, area) = (x + right, area + x * down);
    }
    Ok(area.abs() - ways.len() as i64 / 2 + 1)
}
