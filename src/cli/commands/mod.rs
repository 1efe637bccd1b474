//! A module for each command, with its arguments and a `run`. None uses another.

pub mod bench;
pub mod calendar;
pub mod check;
pub mod completions;
pub mod fetch;
pub mod generate;
pub mod guesses;
pub mod import;
pub mod init;
pub mod input;
pub mod leaderboard;
pub mod list;
pub mod login;
pub mod new;
pub mod open;
pub mod race;
pub mod read;
pub mod record;
pub mod show;
pub mod solve;
pub mod stress;
pub mod submit;
pub mod watch;
