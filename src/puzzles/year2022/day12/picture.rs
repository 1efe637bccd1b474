//! The heights, the search spreading from the summit, and the route.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Colour, Mark, Part, Picture, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs;

use super::{Hill, Square};

const FRONT: Mark = Mark::new('.', "search front", Colour::Pink);
const SUMMIT: Mark = Mark::new('E', "summit", Colour::Blue);

pub fn draw(hill: &Hill, part: Part, picture: &mut Picture) -> Result<()> {
    let stride = hill.stride as usize;
    let point = |square: Square| {
        Point::new((square % hill.stride) as i32, (square / hill.stride) as i32 - 1)
    };
    let heights = Grid::from_fn(stride - 1, hill.heights.len() / stride - 2, |at| {
        hill.heights[(at.y as usize + 1) * stride + at.x as usize]
    });
    picture.terrain("height", &heights, |height| Some((height - b'a').into()));

    let (mut distances, mut front) = (vec![0_u32; hill.heights.len()], Vec::new());
    let (open, mut steps) = (hill.unexplored(), Vec::new());
    let step_back = |&to: &Square| {
        hill.steps_to(to, &open).inspect(|&from| steps.push((from, to))).collect_vec()
    };
    let route = bfs(&hill.summit, step_back, |&square| hill.is_start(square, part));
    for (from, to) in steps {
        let distance = distances[to as usize] + 1;
        if front.last().is_some_and(|&last: &Square| distances[last as usize] < distance) {
            picture.frame();
            front.drain(..).for_each(|square| picture.erase(point(square)));
        }
        distances[from as usize] = distance;
        front.push(from);
        picture.mark(point(from), FRONT);
    }
    front.into_iter().for_each(|square| picture.erase(point(square)));
    // Without a route, where the search got to is what there is to see.
    let Some(route) = route else {
        let reached = (0..).zip(distances).filter(|&(_, distance)| distance > 0);
        reached.for_each(|(square, _)| {
            picture.mark(point(square), Mark::new('o', "can reach the summit", Colour::Green))
        });
        picture.mark(point(hill.summit), SUMMIT);
        return Ok(());
    };
    picture.path(route.into_iter().rev().map(point));
    picture.mark(point(hill.summit), SUMMIT);
    Ok(())
}
