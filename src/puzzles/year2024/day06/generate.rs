//! Scattered obstacles, and more wherever they make the walk longer without making it endless.

use advent_runner::toolkit::{Grid, Rng, Scale};

use super::promises::starts_freely;
use super::walk;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, WALL};
use crate::puzzles::common::terrain::any_point;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(130).max(6);
    let density = if side < 20 { 12 } else { 4 };
    loop {
        let mut grid = Grid::from_fn(side, side, |_| if rng.chance(density) { WALL } else { b'.' });
        grid[any_point(rng, side)] = b'^';
        let mut lab = Bordered::new(&grid, OUTSIDE);
        let Ok(mut best) = walk(&lab) else { continue };
        for _ in 0..(8 * side).min(1500) {
            if best.len() == 1 || best.len() > side * side * 3 / 10 {
                break;
            }
            let (cell, _) =
                best[rng.range(best.len().saturating_sub(4 * side).max(1)..=best.len() - 1)];
            lab.cells[cell] = WALL;
            match walk(&lab) {
                Ok(longer) if longer.len() > best.len() => best = longer,
                _ => lab.cells[cell] = b'.',
            }
        }
        if starts_freely(&lab) && best.len() >= (side * side / 4).min(25 * side).min(5000) {
            return lab.grid().render(|&cell| cell.into());
        }
    }
}
