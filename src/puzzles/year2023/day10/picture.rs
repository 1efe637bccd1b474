//! The loop, and then its farthest cell or the cells inside it.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::find_loop;
use crate::puzzles::common::bordered::Bordered;

const OUT: Mark = Mark::new('-', "way out", Colour::Blue);
const BACK: Mark = Mark::new('-', "way back", Colour::Green);
const INSIDE: Mark = Mark::new('I', "inside", Colour::Yellow);
const FARTHEST: Mark = Mark::new('X', "farthest", Colour::Yellow);
const START: Mark = Mark::new('S', "start", Colour::Red);

pub fn draw(maze: &Bordered, part: Part, picture: &mut Picture) -> Result<()> {
    picture.terrain("pipes", &maze.grid(), |_| Some(0.0));
    let cells = find_loop(maze)?;
    // For each cell of the loop, whether it is joined to the one above.
    let mut joins_up = vec![None; maze.cells.len()];
    for (step, &at) in cells.iter().enumerate().skip(1) {
        let beside = [cells[step - 1], cells[step % (cells.len() - 1) + 1]];
        joins_up[at] = Some(beside.contains(&(at - maze.stride)));
        let half = if step <= cells.len() / 2 { OUT } else { BACK };
        picture.mark(maze.point(at), half.drawn_as(maze.cells[at].into()));
        picture.frame();
    }
    if part == Part::One {
        picture.mark(maze.point(cells[cells.len() / 2]), FARTHEST);
    } else {
        let mut is_inside = false;
        for (at, &cell) in joins_up.iter().enumerate() {
            is_inside ^= cell == Some(true);
            if is_inside && cell.is_none() {
                picture.mark(maze.point(at), INSIDE);
            }
        }
    }
    picture.mark(maze.point(cells[0]), START);
    Ok(())
}
