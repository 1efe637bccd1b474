//! The heights, the search spreading from the summit, and the route.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Mark, Part, Picture, Result};
use itertools::Itertools;
use pathfinding::prelude::dijkstra_reach;

use super::{height, route, steps_to};

const FRONT: Mark = Mark::new('.', "search front", Colour::Pink);
const REACHED: Mark = Mark::new('o', "can reach the summit", Colour::Green);
const SUMMIT: Mark = Mark::new('E', "summit", Colour::Blue);

pub fn draw(map: &Grid<u8>, part: Part, picture: &mut Picture) -> Result<()> {
    picture.terrain("height", map, |&square| Some((height(square) - b'a').into()));
    let Some(summit) = map.find(|&square| square == b'E') else { return Ok(()) };
    let route = route(map, if part == Part::One { b"S" } else { b"Sa" });
    let length = route.as_ref().map_or(usize::MAX, Vec::len);
    let reached = dijkstra_reach(&summit, |&to| steps_to(map, to).map(|from| (from, 1)))
        .take_while(|square| square.total_cost < length)
        .collect_vec();
    for ring in reached.chunk_by(|a, b| a.total_cost == b.total_cost) {
        ring.iter().for_each(|square| picture.mark(square.node, FRONT));
        picture.frame();
        ring.iter().for_each(|square| picture.erase(square.node));
    }
    match route {
        Some(route) => picture.path(route.into_iter().rev()),
        // Without a route, where the search got to is what there is to see.
        None => reached.iter().for_each(|square| picture.mark(square.node, REACHED)),
    }
    picture.mark(summit, SUMMIT);
    Ok(())
}
