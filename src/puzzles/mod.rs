//! The bundled puzzles: Advent of Code 2022, and two code-golf challenges.

mod generating;
mod notation;
mod vector;

use advent_runner::Registry;

advent_runner::solutions! {
    year2022 {
        day01,
        day02,
        day03,
        day04,
        day05,
        day06,
        day07,
        day08,
        day09,
        day10,
        day11,
        day12,
        day13,
        day14,
        day15,
        day16,
        day17,
        day18,
        day19,
        day20,
        day21,
        day22,
        day23,
        day24,
        day25,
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
