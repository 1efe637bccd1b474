//! Runs, checks, times, draws and submits Advent of Code solutions.
//!
//! A day is three plain functions, and a program is one call:
//!
//! ```
//! use advent_runner::toolkit::parse_lines;
//! use advent_runner::{Registry, Result, Runner, Solution, Solver};
//!
//! pub fn solution() -> impl Solution {
//!     Solver::new(2025, 1, parse).part1(part1).part2(part2)
//! }
//!
//! fn parse(input: &str) -> Result<Vec<i64>> {
//!     parse_lines(input, |line| line.integer())
//! }
//!
//! fn part1(numbers: &[i64]) -> i64 {
//!     numbers.iter().sum()
//! }
//!
//! fn part2(numbers: &[i64]) -> Option<i64> {
//!     numbers.iter().copied().max()
//! }
//!
//! fn run() -> std::process::ExitCode {
//!     Runner::new(Registry::new(2025).with(solution())).main()
//! }
//!
//! assert_eq!(part1(&parse("3\n4\n")?), 7);
//! # Ok::<(), advent_runner::Error>(())
//! ```
//!
//! `advent init DIR` makes such a crate, and `advent new day1` adds a day to it.

// From the top down. Each uses only those after it; docs/architecture.md has the map.
mod cli;

mod display;

mod moving_in;
mod watch;

mod bench;
mod examples;
mod import;
mod scaffold;
mod stress;
mod submit;

mod runner;

mod backend;

mod site;

mod store;

mod os;

mod solver;
pub mod toolkit;

#[cfg(test)]
mod fuzzing;

pub use cli::Runner;
pub use solver::answer::{Answer, IntoAnswer, Unsolved};
pub use solver::builder::{Solution, Solver};
#[doc(hidden)]
pub use solver::cases::Cases;
pub use solver::error::{Error, Result};
#[doc(hidden)]
pub use solver::fast::Fast;
pub use solver::id::Part;
pub use solver::params::{Param, ParamValue, Params};
pub use solver::picture::{Colour, Mark, Picture};
pub use solver::promises::Promises;
pub use solver::registry::Registry;
