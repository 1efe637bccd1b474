//! Pipes of which just two point at `S`. The solver refuses a maze with no loop.

use advent_runner::toolkit::Direction;
use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "|-LJ7F.S")?;
    let maze = super::parse(input)?;
    let start = maze.find(|&cell| cell == b'S').unwrap_or_default();
    let ways = Direction::ALL.into_iter().zip([b"-J7", b"|LJ", b"-LF", b"|7F"]);
    let joined =
        ways.filter(|(way, pipes)| maze.get(start + *way).is_some_and(|cell| pipes.contains(cell)));
    promises.always(joined.count() == 2, "exactly two pipes point at `S`")?;
    promises.usually(maze.neighbours(start).count() == 4, "`S` is not on the edge")
}
