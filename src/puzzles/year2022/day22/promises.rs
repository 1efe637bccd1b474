//! The net of a cube, a blank line, and a path that starts and ends with a number.

use advent_runner::toolkit::Point;
use advent_runner::{Part, Promises, Result};

use super::generate::NET;
use super::{Cube, Leg, VOID, parse};
use crate::puzzles::common::promises::{each_line, form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (board, path) = input.split_once("\n\n").unwrap_or((input, ""));
    each_line(promises, board, " *[.#]+")?;
    form(promises, path, r"%(?:[LR]%)*\n")?;
    let notes = parse(input)?;
    let has_no_margin = board.lines().any(|row| !row.starts_with(' '));
    promises.always(has_no_margin && Cube::fold(&notes).is_ok(), "the board folds into a cube")?;
    promises.usually(board.trim_start().starts_with('.'), "the top row's first tile is open")?;
    let is_usual = |leg: &Leg| (1..100).contains(&leg.steps);
    promises.usually(notes.path.iter().all(is_usual), "a move has from 1 to 99 steps")?;
    promises.usually(notes.board.cells().len() > 12, "a face is at least 2 tiles wide")?;
    // Most solvers write out by hand how the edges of their own input meet.
    let side = (notes.board.height() / NET.len()).max(1) as i32;
    let is_face = |at: Point| {
        let row = NET.get((at.y / side) as usize);
        row.and_then(|row| row.as_bytes().get((at.x / side) as usize)) == Some(&b'#')
    };
    let has_net = promises.part() == Part::One
        || notes.board.iter().all(|(at, &tile)| is_face(at) == (tile != VOID));
    promises.usually(has_net, "the net is always the same one")
}
