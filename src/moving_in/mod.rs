//! Finding out by experiment how a folder's existing solutions run.
//!
//! `folder.rs` and `solution.rs` find the days. `commands.rs` and `wiring.rs` say how each may be
//! started and given its input. `search.rs` tries those ways, and `tables.rs` sums up the result.

mod commands;
mod experiment;
mod finder;
mod folder;
mod languages;
mod naming;
mod repair;
mod samples;
mod search;
mod settings;
mod solution;
mod tables;
mod trouble;
mod verdict;
mod wiring;
mod year;

pub use self::experiment::{Experiment, Means, Row};
pub use self::folder::Folder;
pub use self::trouble::Trouble;
pub use self::verdict::Outcome;
pub use self::year::year_of;
