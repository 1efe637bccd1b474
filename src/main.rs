//! The `advent` program. The bundled puzzles are part of it and not of the library, so that an edit
//! to a day does not rebuild the runner.

mod puzzles;

fn main() -> std::process::ExitCode {
    advent_runner::Runner::new(puzzles::all()).main()
}
