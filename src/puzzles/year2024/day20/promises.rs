//! A walled track that is one corridor. The parts refuse one with no route.

use advent_runner::{Promises, Result};

use super::corridor::track;
use super::{UNREACHED, steps_from};
use crate::puzzles::common::maps::{WALL, find, is_walled, parse_maze};
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.SE")?;
    let maze = parse_maze(input)?;
    promises.always(is_walled(&maze), "a wall surrounds the track")?;
    let steps = steps_from(&maze, find(&maze, b'S'));
    let is_reached = |&at: &usize| steps[at] != UNREACHED;
    let reached = (0..steps.len()).filter(is_reached);
    // Cells with no loop among them have one link fewer than their number.
    let ends = reached.clone().flat_map(|at| maze.neighbours(at)).filter(is_reached).count();
    promises.always(ends / 2 < reached.count(), "there is only one route")?;
    let open = maze.cells.iter().filter(|&&cell| cell != WALL).count();
    let is_corridor = track(&maze).is_some_and(|track| track.len() == open);
    promises.usually(is_corridor, "every open cell is on the route")
}
