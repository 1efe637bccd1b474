//! The heat lost in each block, and the route.

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::route;

const FACTORY: Mark = Mark::new('E', "factory", Colour::Blue);

pub fn draw(city: &Grid<u8>, part: Part, picture: &mut Picture) -> Result<()> {
    picture.terrain("heat loss", city, |&loss| Some(loss.into()));
    let (mut at, mut points) = (Point::ORIGIN, vec![Point::ORIGIN]);
    for end in route(city, part)?.0 {
        while at != end {
            at += (if at.x == end.x { end - at } else { Point::new(end.x - at.x, 0) }).signum();
            points.push(at);
        }
    }
    picture.path(points);
    picture.mark(at, FACTORY);
    Ok(())
}
