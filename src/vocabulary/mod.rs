//! The words that solvers and the runner share. Nothing here does any I/O.

pub mod answer;
pub mod error;
pub mod id;
pub mod params;
pub mod picture;
pub mod registry;
pub mod signature;
pub mod solver;
pub mod toolkit;
