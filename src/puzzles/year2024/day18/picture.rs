//! The bytes falling, and a shortest route. In part two it is the last one, with the byte that
//! closes it.

use advent_runner::{Colour, Mark, Params, Part, Picture, Result};

use super::{BYTES, Byte, SIZE, corners, first_blocker, memory, route};
use crate::puzzles::common::maps::{END_MARK, START_MARK, WALL_MARK, draw_walls};

const BLOCKER: Mark = Mark::new('X', "the byte that closes the last route", Colour::Red);

pub fn draw(bytes: &[Byte], part: Part, picture: &mut Picture, params: &Params) -> Result<()> {
    let size = params.get(&SIZE);
    let count = match part {
        Part::One => params.get(&BYTES),
        Part::Two => first_blocker(bytes, size)?,
    };
    draw_walls(&memory(bytes, 0, size)?, picture);
    let memory = memory(bytes, count, size)?;
    for &(_, at) in bytes.iter().take(count) {
        picture.mark(at, WALL_MARK);
        picture.frame();
    }
    if let Some(route) = route(&memory) {
        picture.path(route.into_iter().map(|at| memory.point(at)));
        let (start, exit) = corners(&memory);
        picture.mark(memory.point(start), START_MARK);
        picture.mark(memory.point(exit), END_MARK);
    }
    if part == Part::Two {
        picture.mark(bytes[count].1, BLOCKER);
    }
    Ok(())
}
