//! Lines in all eight directions, the first of them level or upright. Past real size the floor stays
//! the same and gets more crowded.

use advent_runner::toolkit::{Point, Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let floor = 0..=scale.of(989).clamp(6, 989) as i32;
    lines(scale.of(500).max(6), |index| {
        loop {
            let from = Point::new(rng.range(floor.clone()), rng.range(floor.clone()));
            let to = from + rng.pick(&Point::ORIGIN.around()) * rng.range(1..=*floor.end());
            let is_allowed = index > 0 || from.x == to.x || from.y == to.y;
            if is_allowed && floor.contains(&to.x) && floor.contains(&to.y) {
                return format!("{from} -> {to}");
            }
        }
    })
}
