//! The rope, and the cells that its tail has visited.

use std::collections::HashSet;

use advent_runner::toolkit::Point;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Motion, Rope, decode, head_steps};

const VISITED: Mark = Mark::new('#', "visited by the tail", Colour::Sky);
const KNOT: Mark = Mark::new('o', "knot", Colour::Orange);
const HEAD: Mark = Mark::new('H', "head", Colour::Red);

pub fn draw(motions: &[Motion], part: Part, picture: &mut Picture) -> Result<()> {
    match part {
        Part::One => trace::<1>(motions, picture),
        Part::Two => trace::<9>(motions, picture),
    }
    Ok(())
}

fn trace<const LINKS: usize>(motions: &[Motion], picture: &mut Picture) {
    let (mut rope, mut head, mut knots) = (Rope::<LINKS>::SLACK, Point::ORIGIN, Vec::new());
    let mut visited = HashSet::from([head]);
    picture.mark(head, VISITED);
    let lift = |knots: &mut Vec<Point>, visited: &HashSet<Point>, picture: &mut Picture| {
        for knot in knots.drain(..) {
            if visited.contains(&knot) { picture.mark(knot, VISITED) } else { picture.erase(knot) }
        }
    };
    for way in head_steps(motions) {
        lift(&mut knots, &visited, picture);
        rope.pull(way);
        head += way;
        knots.push(head);
        rope.0.iter().for_each(|lead| knots.push(knots[knots.len() - 1] - decode(lead / 16)));
        visited.insert(knots[LINKS]);
        knots[1..].iter().for_each(|&knot| picture.mark(knot, KNOT));
        picture.mark(head, HEAD);
        picture.frame();
    }
    // The last frame shows exactly the cells that the answer counts.
    lift(&mut knots, &visited, picture);
}
