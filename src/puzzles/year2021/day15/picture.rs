//! The risks, the search spreading from the top left, and the route.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Colour, Mark, Part, Picture, Result};
use pathfinding::prelude::dijkstra;

use super::cave;

const FRONT: Mark = Mark::new('.', "search front", Colour::Pink);
const GOAL: Mark = Mark::new('E', "goal", Colour::Blue);

pub fn draw(map: &Grid<u8>, part: Part, picture: &mut Picture) -> Result<()> {
    let cave = cave(map, if part == Part::One { 1 } else { 5 })?;
    picture.terrain("risk", &cave, |&risk| Some(risk.into()));
    let goal = Point::new(cave.width() as i32 - 1, cave.height() as i32 - 1);
    let mut settled = Vec::new();
    let steps = |&from: &Point| {
        settled.push(from);
        cave.neighbours(from).map(|to| (to, u32::from(cave[to])))
    };
    let route = dijkstra(&Point::ORIGIN, steps, |&cell| cell == goal);
    for front in settled.chunks(cave.width().min(cave.height())) {
        front.iter().for_each(|&cell| picture.mark(cell, FRONT));
        picture.frame();
        front.iter().for_each(|&cell| picture.erase(cell));
    }
    picture.path(route.into_iter().flat_map(|(cells, _)| cells));
    picture.mark(goal, GOAL);
    Ok(())
}
