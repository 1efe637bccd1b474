//! A maze with some walls knocked through, kept only if several routes tie for cheapest.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{MAX_JUNCTIONS, part1, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::maps::{MAX_CELLS, find, is_walled, parse_maze};
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::{any_point, any_window, maze, wall_in};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let rooms = scale.side(70).max(4);
    let make = || {
        let mut maze = maze(rng, rooms, rooms);
        for _ in 0..rooms * rooms / 4 + 4 {
            let room = any_point(rng, rooms - 1) * 2 + (1, 1);
            maze[room + rng.pick(&[(1, 0), (0, 1)])] = b'.';
        }
        maze[(1, 2 * rooms - 1)] = b'S';
        maze[(2 * rooms - 1, 1)] = b'E';
        maze.render(|&cell| cell.into())
    };
    // The steps of a route are its cost modulo 1,000, and one route has one cell more than steps.
    let has_tie = |maze| Ok((part2(&maze)? as u64 - 1) % 1000 != part1(&maze)? % 1000);
    first_solvable(make, |input| parse_maze(input).and_then(has_tie).unwrap_or(false))
}

/// A walled maze with its ends in their usual corners. The parts refuse one with no route.
fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = square(promises, input, "#.SE")?;
    let maze = parse_maze(input)?;
    promises.always(is_walled(&maze), "a wall surrounds the maze")?;
    let corners = [Point::new(1, height as i32 - 2), Point::new(width as i32 - 2, 1)];
    let ends = [b'S', b'E'].map(|mark| maze.point(find(&maze, mark)));
    promises.usually(ends == corners, "`S` is at the bottom left and `E` at the top right")
}

/// Cuts out a square of the maze, and gives it a wall and two ends.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let maze = Grid::chars(&input.replace(['S', 'E'], ".")).ok()?;
    let mut maze = wall_in(&any_window(rng, &maze, 4)?);
    let last = maze.width() - 2;
    (maze[(1, last)], maze[(last, 1)]) = ('S', 'E');
    Some(maze.to_string())
}

fn notes() -> String {
    format!(
        "Turning round at the start costs 2000. A maze with no route is an error. The edge of a \
         map that has no wall acts as one. A map has at most {MAX_CELLS} cells and {MAX_JUNCTIONS} \
         junctions."
    )
}
