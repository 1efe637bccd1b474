//! The rocks, and the plots on which a walk can end. Part two shows three tiles by three, and a walk
//! no longer than fits in them.

use advent_runner::toolkit::Point;
use advent_runner::{Colour, Mark, Params, Part, Picture, Result};

use super::{Garden, ROCK, STEPS1, STEPS2, search};

const WALL: Mark = Mark::new('#', "rock", Colour::Grey);
const END: Mark = Mark::new('O', "a walk can end here", Colour::Green);
const START: Mark = Mark::new('S', "start", Colour::Red);

pub fn draw(garden: &Garden, part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    let size = garden.size();
    let (tiles, start, steps) = if part == Part::One {
        (1, garden.start, params.get(&STEPS1).into())
    } else {
        let start = garden.start + size;
        let room = start.x.min(start.y).min(3 * size.x - 1 - start.x).min(3 * size.y - 1 - start.y);
        (3, start, params.get(&STEPS2).min(room as u64))
    };
    let window = garden.window(Point::ORIGIN, size * tiles);
    let map = window.grid();
    picture.terrain("garden", &map, |_| Some(0.0));
    map.find_all(|&cell| cell == ROCK).for_each(|at| picture.mark(at, WALL));
    let can_end = steps == 0 || map.neighbours(start).any(|next| map[next] != ROCK);
    let ends = search(&window, start, steps).filter(|plot| can_end && plot.1 % 2 == steps % 2);
    let ends: Vec<Point> = ends.map(|(at, _)| window.point(at)).collect();
    for batch in ends.chunks(ends.len() / 100 + 1) {
        batch.iter().for_each(|&at| picture.mark(at, END));
        picture.frame();
    }
    picture.mark(start, START);
    Ok(())
}
