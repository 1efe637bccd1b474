//! What most days need: parsing with positions, grids, points, letter art and seeded randomness.

mod grid;
mod integer;
pub mod letters;
mod point;
mod rng;
mod scanner;

pub use grid::Grid;
pub use integer::Integer;
pub use point::{Direction, Point};
pub use rng::Rng;
pub use scanner::{Scanner, integers, parse_lines};
