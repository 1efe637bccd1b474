//! What several days share, one idea a file.

pub mod bitset;
pub mod bordered;
pub mod budget;
pub mod cycles;
pub mod generate;
pub mod maps;
pub mod notation;
pub mod parse;
pub mod paths;
pub mod promises;
pub mod random;
pub mod ranges;
pub mod repeats;
pub mod shrink;
pub mod terrain;
pub mod threads;
pub mod vector;
