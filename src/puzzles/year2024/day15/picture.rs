//! The warehouse, a move a frame.

use advent_runner::{Colour, Mark, Part, Picture, Result};

use super::{Plan, Warehouse};
use crate::puzzles::common::maps::draw_walls;

const BOX: Mark = Mark::new('O', "box", Colour::Orange);
const ROBOT: Mark = Mark::new('@', "robot", Colour::Sky);

pub fn draw(plan: &Plan, part: Part, picture: &mut Picture) -> Result<()> {
    let mut house = Warehouse::new(plan, part);
    draw_walls(&house.map, picture);
    (0..house.map.cells.len()).for_each(|at| draw_cell(&house, at, picture));
    for &way in &plan.moves {
        house.load = vec![house.robot];
        house.step(way)?;
        if house.robot != house.load[0] {
            picture.frame();
            for &at in house.load.iter().rev() {
                picture.erase(house.map.point(at));
                draw_cell(&house, house.map.step(at, way.into()), picture);
            }
        }
    }
    Ok(())
}

fn draw_cell(Warehouse { map, robot, .. }: &Warehouse, at: usize, picture: &mut Picture) {
    match map.cells[at] {
        _ if at == *robot => picture.mark(map.point(at), ROBOT),
        cell @ (b'O' | b'[' | b']') => picture.mark(map.point(at), BOX.drawn_as(cell.into())),
        _ => {}
    }
}
