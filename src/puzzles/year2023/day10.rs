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

const RIGHT: usize = 0;
const DOWN: usize = 1;
const LEFT: usize = 2;
const UP: usize = 3;

/// The headings of the steps from `start` back to it, if the pipes lead there.
fn follow(maze: &Bordered, start: usize, mut way: usize) -> Option<Vec<u8>> {
    let (mut at, mut ways) = (start, Vec::new());
    loop {
        ways.push(way as u8);
        at = maze.step(at, way);
        way = match (maze.cells[at], way) {
            (b'S', _) => return Some(ways),
            (b'-', RIGHT) | (b'L', DOWN) | (b'F', UP) => RIGHT,
            (b'|', DOWN) | (b'7', RIGHT) | (b'F', LEFT) => DOWN,
            (b'-', LEFT) | (b'J', DOWN) | (b'7', UP) => LEFT,
            (b'|', UP) | (b'J', RIGHT) | (b'L', LEFT) => UP,
            _ => return None,
        };
    }
}

/// The headings of the loop's steps from `S`, as indices of `Direction::ALL`.
fn find_loop(maze: &Grid<u8>) -> Result<Vec<u8>> {
    let bordered = Bordered::new(maze, b'.');
    let start = bordered.index(maze.find(|&cell| cell == b'S').unwrap_or_default());
    let mut found: Option<Vec<u8>> = None;
    for way in 0..4 {
        let is_way_back = |ways: &Vec<u8>| usize::from(ways[ways.len() - 1] ^ 2) == way;
        if !found.as_ref().is_some_and(is_way_back)
            && let Some(ways) = follow(&bordered, start, way)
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
    let (mut x, mut area) = (0_i64, 0_i64);
    for &way in &ways {
        match usize::from(way) {
            RIGHT => x += 1,
            LEFT => x -= 1,
            DOWN => area += x,
            _ => area -= x,
        }
    }
    Ok(area.abs() - ways.len() as i64 / 2 + 1)
}
