//! Sporifica virus: the infections of a carrier that turns by the state of the cell under it.
//!
//! The carrier may wander off in a straight line, so the plane is kept as tiles, each made when it is
//! first entered.

mod cases;
mod fast;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use super::shared::within;
use crate::puzzles::common::budget::Budget;

const STEPS1: Param<usize> = Param::new("steps1", 10_000);
const STEPS2: Param<usize> = Param::new("steps2", 10_000_000);
const MAX_STEPS: usize = 300_000_000;
const MAX_TILES: usize = 300_000;
const TILE: i32 = 32;

/// The states are 0 to 3, from clean to flagged. Each turns a quarter further right than the last.
const INFECTED: u8 = 2;

pub fn solution() -> impl Solution {
    Solver::new(2017, 22, parse)
        .param(STEPS1)
        .param(STEPS2)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let state = |byte| matches!(byte, b'#' | b'.').then_some(INFECTED * u8::from(byte == b'#'));
    let map = Grid::parse(input, "`#` or `.`", state)?;
    if map.width() % 2 == 0 || map.height() % 2 == 0 {
        return Err(Error::at(input, "a map with an even side has no middle"));
    }
    Ok(map)
}

fn part1(map: &Grid<u8>, params: &Params) -> Result<usize> {
    infections(map, within("steps1", params.get(&STEPS1), 0..=MAX_STEPS)?, 2)
}

fn part2(map: &Grid<u8>, params: &Params) -> Result<usize> {
    infections(map, within("steps2", params.get(&STEPS2), 0..=MAX_STEPS)?, 1)
}

/// A step moves its cell's state on by `advance`.
fn infections(map: &Grid<u8>, mut steps: usize, advance: u8) -> Result<usize> {
    let (mut tiles, mut budget) = (FxHashMap::default(), Budget::new(MAX_TILES, "tiles"));
    let mut at = Point::new(map.width() as i32 / 2, map.height() as i32 / 2);
    let (mut way, mut count) = (Point::new(0, -1), 0);
    while steps > 0 {
        let (corner, known) = (Point::new(at.x & -TILE, at.y & -TILE), tiles.len());
        let tile = tiles.entry(corner).or_insert_with(|| {
            let state = |at| map.get(corner + at).copied().unwrap_or(0);
            Grid::from_fn(TILE as usize, TILE as usize, state)
        });
        let (cells, Point { mut x, mut y }) = (tile.cells_mut(), at - corner);
        while steps > 0 && (x | y) & -TILE == 0 {
            let cell = &mut cells[(y * TILE + x) as usize];
            way = match *cell {
                0 => Point { x: way.y, y: -way.x },
                1 => way,
                INFECTED => Point { x: -way.y, y: way.x },
                _ => Point { x: -way.x, y: -way.y },
            };
            *cell = (*cell + advance) % 4;
            count += (*cell == INFECTED) as usize;
            (x, y, steps) = (x + way.x, y + way.y, steps - 1);
        }
        at = corner + (x, y);
        budget.spend(tiles.len() - known)?;
    }
    Ok(count)
}
