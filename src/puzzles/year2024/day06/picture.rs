//! The guard's walk, and in part two the cells where an obstacle would make it endless.

use advent_runner::toolkit::Direction;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{traps, walk};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{START_MARK, draw_walls, find};

const WALK: Mark = Mark::new('X', "walk", Colour::Orange);
const TRAP: Mark = Mark::new('O', "an obstacle here traps the guard", Colour::Sky);

pub fn draw(lab: &Bordered, part: Part, picture: &mut Picture) -> Result<()> {
    draw_walls(lab, picture);
    for (at, way) in walk(lab)? {
        picture.mark(lab.point(at), WALK.drawn_as(Direction::ALL[way].arrow()));
        picture.frame();
    }
    if part == Part::Two {
        for trap in traps(lab)? {
            picture.mark(lab.point(trap), TRAP);
            picture.frame();
        }
    }
    picture.mark(lab.point(find(lab, b'^')), START_MARK);
    Ok(())
}
