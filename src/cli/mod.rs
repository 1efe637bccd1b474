//! The command line: a thin file for each command reads its options, calls and prints.

mod arguments;
mod asking;
mod by_hand;
mod commands;
mod entry;
mod exit;
mod importing;
mod options;
mod page;
mod project;
mod session;
mod stressing;

pub use self::entry::Runner;
