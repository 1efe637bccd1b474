//! The blizzards and the expedition minute by minute, and at the end the whole route.

use advent_runner::toolkit::Point;
use advent_runner::{Colour, Mark, Part, Picture, Result};
use itertools::Itertools;

use super::{Valley, fast::trip, route};

const WALL: Mark = Mark::new('#', "wall", Colour::Grey);
const BLIZZARD: Mark = Mark::new('*', "blizzard", Colour::Blue);
const TRAIL: Mark = Mark::new('o', "route", Colour::Orange);
const EXPEDITION: Mark = Mark::new('E', "expedition", Colour::Yellow);

pub fn draw(valley: &Valley, part: Part, picture: &mut Picture) -> Result<()> {
    // Without a way through, the walls and the first minute's blizzards are what there is to see.
    let has_route = trip(valley, part).is_ok();
    let route = if has_route { route(valley, part)? } else { vec![valley.entrance] };
    let ring =
        valley.floor.points().flat_map(Point::around).filter(|&at| !valley.floor.contains(at));
    ring.for_each(|wall| picture.mark(wall, WALL));
    for (minute, &expedition) in route.iter().enumerate() {
        [valley.entrance, valley.exit].into_iter().for_each(|door| picture.erase(door));
        for at in valley.floor.points() {
            match valley.blizzards(at, minute).at_most_one() {
                Ok(None) => picture.erase(at),
                Ok(Some(way)) => picture.mark(at, BLIZZARD.drawn_as(way.arrow())),
                Err(_) => picture.mark(at, BLIZZARD),
            }
        }
        picture.mark(expedition, EXPEDITION);
        picture.frame();
    }
    if has_route {
        route.iter().for_each(|&at| picture.mark(at, TRAIL));
        picture.mark(valley.exit, EXPEDITION);
    }
    Ok(())
}
