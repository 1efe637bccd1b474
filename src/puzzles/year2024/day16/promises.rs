//! A walled maze with its ends in their usual corners. The parts refuse one with no route.

use advent_runner::toolkit::Point;
use advent_runner::{Promises, Result};

use crate::puzzles::common::maps::{find, is_walled, parse_maze};
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = square(promises, input, "#.SE")?;
    let maze = parse_maze(input)?;
    promises.always(is_walled(&maze), "a wall surrounds the maze")?;
    let corners = [Point::new(1, height as i32 - 2), Point::new(width as i32 - 2, 1)];
    let ends = [b'S', b'E'].map(|mark| maze.point(find(&maze, mark)));
    promises.usually(ends == corners, "`S` is at the bottom left and `E` at the top right")
}
