//! What is kept on disk: the root's inputs and answers, and per-user state.

pub mod answers;
pub mod baselines;
mod error;
mod file_names;
pub mod files;
pub mod guesses;
pub mod home;
pub mod name;
pub mod private;
pub mod readme;
pub mod root;
pub mod text;
pub mod toml;

pub use self::error::{Error, Result};
pub use self::file_names::{input_file, input_name};
