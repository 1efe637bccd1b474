//! The honest route, and the cells from which a good cheat starts, with the number of them.

use advent_runner::{Colour, Mark, Params, Part, Picture, Result};
use itertools::iproduct;

use super::{REACH, spare_and_needed};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{draw_ends, draw_walls, find};

const CHEAT: Mark = Mark::new('C', "a good cheat starts here", Colour::Sky);

pub fn draw(maze: &Bordered, part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    draw_walls(maze, picture);
    // Without a route, the maze alone shows why.
    if let Ok((spare, needed)) = spare_and_needed(maze, params) {
        let onward = |&at: &_| maze.neighbours(at).into_iter().find(|&to| needed[to] < needed[at]);
        let route = std::iter::successors(Some(find(maze, b'S')), onward);
        picture.path(route.map(|at| maze.point(at)));
        let (grid, reach) = (maze.grid(), REACH[usize::from(part == Part::Two)] as i32);
        for from in grid.points().filter(|&at| spare[maze.index(at)] >= 0) {
            let square = iproduct!(-reach..=reach, -reach..=reach).map(|jump| from + jump);
            let most = |to| reach.min(spare[maze.index(from)] - needed[maze.index(to)]);
            let length = |to| from.manhattan(to) as i32;
            let count = square.filter(|&to| grid.contains(to) && length(to) <= most(to)).count();
            if count > 0 {
                picture.mark(from, CHEAT);
                picture.label(from, count);
            }
        }
    }
    draw_ends(maze, picture);
    Ok(())
}
