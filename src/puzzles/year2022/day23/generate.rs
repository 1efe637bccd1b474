//! A square that is half elves.

use advent_runner::toolkit::{Grid, Rng};

use crate::puzzles::generating::side;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let side = side(72, scale);
    Grid::from_fn(side, side, |_| rng.pick(&['#', '.'])).render(|&cell| cell)
}
