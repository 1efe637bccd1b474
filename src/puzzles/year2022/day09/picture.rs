//! The rope, and the cells that its tail has visited.

use std::collections::HashSet;

use advent_runner::toolkit::Point;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Motion, pull};

const VISITED: Mark = Mark::new('#', "visited by the tail", Colour::Sky);
const KNOT: Mark = Mark::new('o', "knot", Colour::Orange);
const HEAD: Mark = Mark::new('H', "head", Colour::Red);

pub fn draw(motions: &[Motion], part: Part, picture: &mut Picture) -> Result<()> {
    let mut rope = vec![Point::ORIGIN; if part == Part::One { 2 } else { 10 }];
    let mut visited = HashSet::from([Point::ORIGIN]);
    picture.mark(Point::ORIGIN, VISITED);
    for way in motions.iter().flat_map(|&(way, steps)| (0..steps).map(move |_| way)) {
        pull(&mut rope, way);
        visited.extend(rope.last());
        rope[1..].iter().for_each(|&knot| picture.mark(knot, KNOT));
        picture.mark(rope[0], HEAD);
        picture.frame();
        // With the rope lifted, the last frame shows exactly the cells that the answer counts.
        for &knot in &rope {
            if visited.contains(&knot) { picture.mark(knot, VISITED) } else { picture.erase(knot) }
        }
    }
    Ok(())
}
