//! Two code-golf challenges.

mod lullaby;
mod tactics;

use advent_runner::Registry;

pub fn register(registry: &mut Registry) {
    registry.add(lullaby::solution());
    registry.add(tactics::solution());
}
