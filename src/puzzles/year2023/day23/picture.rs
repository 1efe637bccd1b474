//! The forest and the longest route.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Maze, WALL, route};

const FOREST: Mark = Mark::new('#', "forest", Colour::Grey);
const GOAL: Mark = Mark::new('E', "goal", Colour::Blue);

pub fn draw(maze: &Maze, part: Part, picture: &mut Picture) -> Result<()> {
    let map = maze.map.grid();
    picture.terrain("path", &map, |_| Some(0.0));
    map.find_all(|&cell| cell == WALL).for_each(|at| picture.mark(at, FOREST));
    let (mut left, mut junction, mut cells) = (route(maze, part)?, 0, vec![maze.gaps[0]]);
    while let Some(next) = left.iter().position(|corridor| corridor.ends.contains(&junction)) {
        let mut corridor = left.swap_remove(next);
        if corridor.ends[0] != junction {
            corridor.cells.reverse();
        }
        cells.extend(&corridor.cells[1..]);
        junction = corridor.ends[usize::from(corridor.ends[0] == junction)];
    }
    picture.path(cells.into_iter().map(|cell| maze.map.point(cell)));
    picture.mark(maze.map.point(maze.gaps[1]), GOAL);
    Ok(())
}
