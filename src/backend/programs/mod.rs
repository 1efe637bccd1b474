//! Solvers in any language, as `advent.toml` describes them.
//!
//! A run is four steps, each with a folder: `prepare` the build and a copy of the project, `run`,
//! `read` the output into candidates, and `decide` what is sure. `solve.rs` takes them in turn.

mod backend;
mod by_hand;
mod config;
mod decide;
pub(super) mod doubt;
mod lab;
mod pattern;
mod prepare;
mod probes;
mod program;
mod read;
mod results;
mod run;
mod solve;

pub use self::backend::ProgramBackend;
pub use self::by_hand::{ByHand, Pasteable, names_stdin};
pub use self::config::Config;
pub use self::lab::{Attempt, Lab};
pub use self::pattern::{Found, Pattern, is_copy};
pub use self::probes::{Cut, SMALL};
pub use self::program::{Entry, Program, Recipe};
