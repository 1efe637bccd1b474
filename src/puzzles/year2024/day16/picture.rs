//! One cheapest route, and in part two the other cells that some cheapest route passes.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{predecessors, search, seats};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{draw_ends, draw_walls};

const SEAT: Mark = Mark::new('O', "on another cheapest route", Colour::Sky);

pub fn draw(maze: &Bordered, part: Part, picture: &mut Picture) -> Result<()> {
    draw_walls(maze, picture);
    // Without a route, the maze alone shows why.
    if let Ok((costs, mut ends)) = search(maze) {
        ends.sort_unstable();
        let (mut route, mut state) = (vec![ends[0] / 4], ends[0]);
        while let Some(from) = predecessors(maze, &costs, state, &mut |at| route.push(at)).next() {
            state = from;
        }
        picture.path(route.iter().rev().map(|&at| maze.point(at)));
        if part == Part::Two {
            route.sort_unstable();
            let others =
                seats(maze, &costs, ends).into_iter().filter(|at| route.binary_search(at).is_err());
            others.for_each(|at| picture.mark(maze.point(at), SEAT));
        }
    }
    draw_ends(maze, picture);
    Ok(())
}
