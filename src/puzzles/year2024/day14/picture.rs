//! The last seconds before the count of part one, or before the tree.

use advent_runner::toolkit::Grid;
use advent_runner::{Colour, Error, Mark, Params, Part, Picture, Result};

use super::{HEIGHT, MAX_SIDE, Robot, Room, SECONDS, WIDTH};

const ROBOT: Mark = Mark::new('*', "robot", Colour::Green);
const UNCOUNTED: Mark = Mark::new('o', "robot in no quadrant", Colour::Red);
const FRAMES: u64 = 20;

pub fn draw(robots: &[Robot], part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    let (width, height) = (params.get(&WIDTH), params.get(&HEIGHT));
    let room = Room::new(robots, width, height)?;
    if u64::from(width.max(height)) > MAX_SIDE {
        return Err(Error::new(format!("a room with a side past {MAX_SIDE} is too large to draw")));
    }
    let last = if part == Part::One { SECONDS } else { room.first_picture()? };
    picture.terrain("floor", &Grid::filled(width as usize, height as usize, ()), |()| Some(0.0));
    for second in last.saturating_sub(FRAMES)..last {
        room.points(second).for_each(|at| picture.mark(at, ROBOT));
        picture.frame();
        room.points(second).for_each(|at| picture.erase(at));
    }
    for at in room.points(last) {
        let counts = part == Part::Two || room.quadrant(at.x as u64, at.y as u64).is_some();
        picture.mark(at, if counts { ROBOT } else { UNCOUNTED });
    }
    Ok(())
}
