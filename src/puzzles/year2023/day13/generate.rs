//! Patterns that are mirrored in two lines, with one cell changed that only the second reflects.

use advent_runner::toolkit::{Grid, Rng, Scale};
use itertools::Itertools;

use super::{parse, summary};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let has_answers = |text: &str| {
        parse(text).is_ok_and(|pattern| summary(&pattern, 0).and(summary(&pattern, 1)).is_ok())
    };
    let (least, most) = if scale.of(100) < 5 { (2, 3) } else { (3, 8) };
    (0..scale.of(100)).map(|_| first_solvable(|| pattern(rng, least, most), has_answers)).join("\n")
}

fn pattern(rng: &mut Rng, least: usize, most: usize) -> String {
    let [width, height] = [(); 2].map(|()| 2 * rng.range(least..=most) + 1);
    let mut grid = Grid::from_fn(width, height, |_| rng.chance(50));
    for _ in 0..2 {
        if rng.chance(50) {
            grid = grid.transpose();
        }
        let line = rng.range(1..=grid.height() - 1);
        for depth in 0..line.min(grid.height() - line) {
            for x in 0..grid.width() {
                grid[(x, line + depth)] = grid[(x, line - 1 - depth)];
            }
        }
    }
    grid.cells_mut()[rng.range(0..=width * height - 1)] ^= true;
    grid.render(|&is_rock| if is_rock { '#' } else { '.' })
}
