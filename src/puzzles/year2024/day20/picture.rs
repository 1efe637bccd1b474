//! The honest route, and the cells from which a good cheat starts, with the number of them.

use advent_runner::{Colour, Mark, Params, Part, Picture, Result};

use super::{Race, longest_cheat};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{draw_ends, draw_walls, find};

const CHEAT: Mark = Mark::new('C', "a good cheat starts here", Colour::Sky);

pub fn draw(maze: &Bordered, part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    draw_walls(maze, picture);
    // Without a route, the maze alone shows why.
    if let Ok(race) = Race::new(maze, params) {
        let onward = |&at: &usize| {
            maze.neighbours(at).into_iter().find(|&next| race.to_end[next] < race.to_end[at])
        };
        picture
            .path(std::iter::successors(Some(find(maze, b'S')), onward).map(|at| maze.point(at)));
        for at in 0..maze.cells.len() {
            let cheats = race.cheats_from(at, longest_cheat(part), maze.stride);
            if cheats > 0 {
                picture.mark(maze.point(at), CHEAT);
                picture.label(maze.point(at), cheats);
            }
        }
    }
    draw_ends(maze, picture);
    Ok(())
}
