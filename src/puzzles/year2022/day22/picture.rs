//! The board, and the walker's trail on it.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Cube, Notes, VOID, WALL};

const STONE: Mark = Mark::new('#', "wall", Colour::Grey);
const TRAIL: Mark = Mark::new('>', "trail", Colour::Orange);
const END: Mark = Mark::new('E', "end", Colour::White);

pub fn draw(notes: &Notes, part: Part, picture: &mut Picture) -> Result<()> {
    let board = &notes.board;
    picture.terrain("board", board, |&tile| (tile != VOID).then_some(0.0));
    board.points().filter(|&at| board[at] == WALL).for_each(|at| picture.mark(at, STONE));
    // A board that does not fold is still drawn, and the answer's line says what is wrong.
    let Ok(cube) = (part == Part::Two).then(|| Cube::fold(notes)).transpose() else {
        return Ok(());
    };
    let wrap = |pose| cube.as_ref().map_or_else(|| notes.wrap(pose), |cube| cube.wrap(pose));
    let (end, _) = notes.walk(wrap, |(at, facing)| {
        picture.mark(at, TRAIL.drawn_as(facing.arrow()));
        picture.frame();
    });
    picture.mark(end, END);
    Ok(())
}
