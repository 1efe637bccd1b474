//! A square of short jumps on which the walker lasts a while and then leaves, often by a long jump.

use advent_runner::toolkit::{Grid, Rng, Scale};

use super::ending;
use crate::puzzles::golf::notation::write_grid;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(16).max(3);
    let longest = (side as u64 - 1).min(9);
    let grids = std::iter::repeat_with(|| Grid::from_fn(side, side, |_| rng.range(1..=longest)));
    let leaving = grids.map(|grid| (ending(&grid), grid)).filter(|((cycle, ..), _)| *cycle == 1);
    let ((_, (last, _), _), mut grid) =
        leaving.take(50).max_by_key(|((.., jumps), _)| *jumps).expect("there are fifty");
    if rng.chance(50) {
        grid[last] = side as u64 + rng.range(0..=99_u64);
    }
    write_grid(&grid.map(u64::to_string), rng, scale)
}
