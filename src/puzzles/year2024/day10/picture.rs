//! The heights and the trails climbing them, a level a frame.

use advent_runner::{Colour, Mark, Part, Picture, Result};
use itertools::Itertools;

use super::{score, steps_up, trailheads};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::WALL_MARK;

const TRAIL: Mark = Mark::new('*', "trail", Colour::Orange);
const HEAD: Mark = Mark::new('0', "trailhead", Colour::Green);
const SUMMIT: Mark = Mark::new('9', "summit", Colour::Blue);

pub fn draw(map: &Bordered, _: Part, picture: &mut Picture) -> Result<()> {
    let grid = map.grid();
    picture.terrain("height", &grid, |&cell| char::from(cell).to_digit(10).map(f64::from));
    grid.find_all(|&cell| cell == b'.').for_each(|at| picture.mark(at, WALL_MARK));
    let mut level = trailheads(map).collect_vec();
    for digit in '0'..='9' {
        level.retain(|&at| score(map, at) > 0);
        for &at in &level {
            let mark = match digit {
                '0' => HEAD,
                '9' => SUMMIT,
                _ => TRAIL.drawn_as(digit),
            };
            picture.mark(map.point(at), mark);
        }
        picture.frame();
        level = level.iter().flat_map(|&at| steps_up(map, at)).unique().collect();
    }
    Ok(())
}
