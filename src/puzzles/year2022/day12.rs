//! Hill climbing: the fewest steps to the summit, rising at most one level a step.
//!
//! Both parts search breadth-first from the summit downward, with the rule for a step reversed. One
//! such search meets the nearest of any number of starts first, so part two costs no more than part
//! one.

mod columns;
mod dense;
mod generate;
mod picture;
mod promises;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs;

use crate::puzzles::common::parse::require_one_of_each;

pub fn solution() -> impl Solution {
    Solver::new(2022, 12, parse)
        .part1(|map: &Grid<u8>| fewest_steps(map, Part::One))
        .part2(|map: &Grid<u8>| fewest_steps(map, Part::Two))
        .variant(Part::One, "dense", |map: &Grid<u8>| dense::fewest_steps(map, Part::One))
        .variant(Part::Two, "dense", |map: &Grid<u8>| dense::fewest_steps(map, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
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

fn is_start(square: u8, part: Part) -> bool {
    square == b'S' || (part == Part::Two && square == b'a')
}

/// The squares from which one step leads to `to`.
fn steps_to(map: &Grid<u8>, to: Point) -> impl Iterator<Item = Point> {
    let lowest = height(map[to]) - 1;
    let is_high_enough = |from| map.get(from).is_some_and(|&square| height(square) >= lowest);
    to.neighbours().map(|from| is_high_enough(from).then_some(from)).into_iter().flatten()
}

/// A shortest route, from the summit back to a start.
fn route(map: &Grid<u8>, part: Part) -> Option<Vec<Point>> {
    let summit = map.find(|&square| square == b'E')?;
    bfs(&summit, |&to| steps_to(map, to), |&at| is_start(map[at], part))
}

fn fewest_steps(map: &Grid<u8>, part: Part) -> Result<usize> {
    route(map, part).map(|route| route.len() - 1).ok_or_else(|| no_route(part))
}

fn no_route(part: Part) -> Error {
    let from = if part == Part::One { "`S`" } else { "any square of height `a`" };
    Error::new(format!("there is no route from {from} to `E`"))
}
