//! A walled maze of narrow corridors, whose junctions are entered from above or the left.

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::corridors::Trails;
use super::{Maze, WALL, parse};
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = square(promises, input, "#.^>v<")?;
    let maze = parse(input)?;
    let Maze { map, start, goal, .. } = &maze;
    let is_walled = map.iter().all(|(at, &cell)| match at == *start || at == *goal {
        true => cell == b'.',
        false => cell == WALL || map.neighbours(at).count() == 4,
    });
    promises.always(is_walled, "the only gaps in the forest around the map are the two paths")?;
    promises.usually(
        [*start, *goal] == [Point::new(1, 0), Point::new(width as i32 - 2, height as i32 - 1)],
        "the gaps are next to the top left and the bottom right corner",
    )?;
    promises.usually(
        map.points()
            .all(|at| !is_open(map, at) || at == *start || at == *goal || is_on_trail(map, at)),
        "corridors are one cell wide, have no dead end, and slope right or down at each junction",
    )?;
    promises.usually(
        has_plain_corridors(&maze),
        "corridors run downhill, have a plain path in them, and never join the same two ends",
    )
}

fn is_open(map: &Grid<u8>, at: Point) -> bool {
    map.get(at).is_some_and(|&cell| cell != WALL)
}

fn ways(map: &Grid<u8>, at: Point) -> usize {
    map.neighbours(at).filter(|&next| is_open(map, next)).count()
}

fn is_on_trail(map: &Grid<u8>, at: Point) -> bool {
    let is_junction = |at: Point| is_open(map, at) && ways(map, at) > 2;
    let junction = Direction::ALL.into_iter().find(|&way| is_junction(at + way));
    let wanted = junction.map_or(b'.', |way| b">v"[way as usize % 2]);
    let is_wide = [(1, 0), (0, 1), (1, 1)].into_iter().all(|offset| is_open(map, at + offset));
    map[at] == wanted && !is_wide && (ways(map, at) == 2 || (is_junction(at) && wanted == b'.'))
}

pub fn has_plain_corridors(maze: &Maze) -> bool {
    let Trails { corridors, goal, .. } = Trails::new(maze, Part::One);
    let is_long = corridors.iter().all(|corridor| {
        let is_outer = corridor.ends.iter().any(|&end| end == 0 || Some(end) == goal);
        corridor.steps() >= if is_outer { 3 } else { 4 }
    });
    is_long
        && corridors.iter().map(|corridor| corridor.ends).all_unique()
        && corridors.len() == Trails::new(maze, Part::Two).corridors.len()
}
