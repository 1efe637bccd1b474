//! A square that is half elves. A small one may be wider than it is tall, and have empty edges.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use super::{parse, promises::keep_moving};
use crate::puzzles::common::generate::first_solvable;

/// A larger crowd takes too long to spread out.
const MAX_SIDE: usize = 1000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(72).clamp(6, MAX_SIDE);
    let (width, border) = match scale < Scale::REAL {
        true => (side + rng.range(0..=2_usize), rng.range(0..=1)),
        false => (side, 0),
    };
    let make = || {
        let cell = |at: Point| if at.x.min(at.y) < border { '.' } else { rng.pick(&['#', '.']) };
        Grid::from_fn(width, side, cell).render(|&cell| cell)
    };
    first_solvable(make, |input| parse(input).is_ok_and(|scan| keep_moving(&scan)))
}
