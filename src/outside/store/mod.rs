//! What is kept on disk: the root's inputs and answers, and per-user state.

pub mod answers;
pub mod baselines;
pub mod files;
pub mod guesses;
pub mod home;
pub mod name;
pub mod root;
pub mod text;
