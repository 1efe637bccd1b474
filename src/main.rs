//! The `advent` program, with the bundled puzzles.

use advent_runner::{Runner, puzzles};

fn main() -> std::process::ExitCode {
    Runner::new(puzzles::all()).main()
}
