//! A square of short jumps on which the walker lasts a while and then leaves.

use advent_runner::toolkit::{Grid, Rng};
use itertools::Itertools;

use super::ending;
use crate::puzzles::generating::side;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let side = side(16, scale);
    let grids = std::iter::repeat_with(|| Grid::from_fn(side, side, |_| rng.range(1..=9_u64)));
    let leaving = grids.map(|grid| (ending(&grid), grid)).filter(|((cycle, ..), _)| *cycle == 1);
    let (_, grid) =
        leaving.take(50).max_by_key(|((.., jumps), _)| *jumps).expect("there are fifty");
    grid.rows().map(|row| row.iter().join(" ") + "\n").collect()
}
