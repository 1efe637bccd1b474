//! The rolls, taken away a round a frame.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Mark, Part, Picture, Result};

use crate::puzzles::common::bordered::Bordered;

const FLOOR: Mark = Mark::new('.', "floor", Colour::Grey);
const ROLL: Mark = Mark::new('@', "roll", Colour::Blue);
const FREE: Mark = Mark::new('x', "can be reached", Colour::Orange);
const REMOVED: Mark = Mark::new('x', "removed", Colour::Yellow);

pub fn draw(rolls: &Grid<u8>, part: Part, picture: &mut Picture) -> Result<()> {
    rolls.find_all(|&roll| roll == 0).for_each(|at| picture.mark(at, FLOOR));
    rolls.find_all(|&roll| roll == 1).for_each(|at| picture.mark(at, ROLL));
    picture.frame();
    let floor = Bordered::new(rolls, 0);
    for round in super::rounds(&floor) {
        round.iter().for_each(|&at| picture.mark(floor.point(at), FREE));
        if part == Part::One {
            break;
        }
        picture.frame();
        round.iter().for_each(|&at| picture.mark(floor.point(at), REMOVED));
    }
    Ok(())
}
