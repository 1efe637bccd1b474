//! Slopes that rise and fall a level a step, so that trails fork and meet again, with scattered
//! cells that break them.

use advent_runner::toolkit::{Rng, Scale};

use super::{parse, part1, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::terrain::{any_point, patches};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(54).max(7);
    let height = |phase: &u32| char::from(b'0' + (phase % 18).abs_diff(9) as u8);
    let make = || {
        let mut phases = patches(rng, side, side * side / 400 + 1, 18, 1);
        for _ in 0..side * side / 8 {
            phases[any_point(rng, side)] = rng.range(0..=17);
        }
        phases.render(height)
    };
    first_solvable(make, |input| parse(input).is_ok_and(|map| part2(&map) > part1(&map)))
}
