//! Hill climbing: the fewest steps to the summit, rising at most one level a step.
//!
//! Both parts search breadth-first from the summit downward, with the rule for a step reversed. One
//! such search meets the nearest of any number of starts first, so part two costs no more than part
//! one.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::bfs;

use crate::puzzles::common::parse::require_one_of_each;

pub fn solution() -> impl Solution {
    Solver::new(2022, 12, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let square = |byte| matches!(byte, b'a'..=b'z' | b'S' | b'E').then_some(byte);
    let map = Grid::parse(input, "a height from `a` to `z`, `S` or `E`", square)?;
    require_one_of_each(input, "SE")?;
    Ok(map)
}

fn height(square: u8) -> u8 {
    match square {
        b'S' => b'a',
        b'E' => b'z',
        letter => letter,
    }
}

/// The squares from which one step leads to `to`.
fn steps_to(map: &Grid<u8>, to: Point) -> impl Iterator<Item = Point> {
    let lowest = height(map[to]) - 1;
    map.neighbours(to).filter(move |&from| height(map[from]) >= lowest)
}

/// A shortest route from the summit back to a square that is marked with one of `starts`.
fn route(map: &Grid<u8>, starts: &[u8]) -> Option<Vec<Point>> {
    let summit = map.find(|&square| square == b'E')?;
    bfs(&summit, |&to| steps_to(map, to), |&at| starts.contains(&map[at]))
}

fn part1(map: &Grid<u8>) -> Result<usize> {
    let route = route(map, b"S").ok_or_else(|| no_route("`S`"))?;
    Ok(route.len() - 1)
}

fn part2(map: &Grid<u8>) -> Result<usize> {
    let route = route(map, b"Sa").ok_or_else(|| no_route("any square of height `a`"))?;
    Ok(route.len() - 1)
}

fn no_route(from: &str) -> Error {
    Error::new(format!("there is no route from {from} to `E`"))
}
