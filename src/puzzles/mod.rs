//! The bundled puzzles: Advent of Code 2022, and two code-golf challenges.

mod generating;
mod notation;
mod vector;

use advent_runner::Registry;

advent_runner::solutions! {
    year2022 {
        day12,
    }
    golf {
        lullaby,
        tactics,
    }
}

/// Every bundled puzzle, with its examples and its sample built in.
///
/// ```
/// let runner = advent_runner::Runner::new(advent_runner::puzzles::all());
/// ```
pub fn all() -> Registry {
    register(Registry::new(2022)).built_in(include!(concat!(env!("OUT_DIR"), "/built_in.rs")))
}
