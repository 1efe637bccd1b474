//! Cuts out a square of the maze, and gives it a wall and two ends.

use advent_runner::toolkit::{Grid, Rng};

use crate::puzzles::common::terrain::{any_window, wall_in};

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let maze = Grid::chars(&input.replace(['S', 'E'], ".")).ok()?;
    let mut maze = wall_in(&any_window(rng, &maze, 4)?);
    let last = maze.width() - 2;
    (maze[(1, last)], maze[(last, 1)]) = ('S', 'E');
    Some(maze.to_string())
}
