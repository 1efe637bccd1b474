//! The warehouse, a move a frame.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Plan, run, warehouse};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::draw_walls;

const BOX: Mark = Mark::new('O', "box", Colour::Orange);
const ROBOT: Mark = Mark::new('@', "robot", Colour::Sky);

pub fn draw(plan: &Plan, part: Part, picture: &mut Picture) -> Result<()> {
    let mut map = warehouse(plan, part);
    draw_walls(&map, picture);
    (0..map.cells.len()).for_each(|at| draw_cell(&map, at, picture));
    run(&mut map, &plan.moves, &mut |map, left, way| {
        picture.frame();
        for &at in left.iter().rev() {
            picture.erase(map.point(at));
            draw_cell(map, map.neighbours(at)[way as usize], picture);
        }
    })
}

fn draw_cell(map: &Bordered, at: usize, picture: &mut Picture) {
    match map.cells[at] {
        b'@' => picture.mark(map.point(at), ROBOT),
        cell @ (b'O' | b'[' | b']') => picture.mark(map.point(at), BOX.drawn_as(cell.into())),
        _ => {}
    }
}
