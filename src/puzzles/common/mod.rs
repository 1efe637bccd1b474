//! What several days share, one idea a file.

pub mod assembunny;
pub mod bitset;
pub mod bordered;
pub mod budget;
pub mod cycles;
pub mod device;
pub mod duet;
pub mod generate;
pub mod intcode;
pub mod knot;
pub mod maps;
pub mod md5;
pub mod notation;
pub mod pages;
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
