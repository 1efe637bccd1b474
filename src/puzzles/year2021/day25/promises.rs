//! A floor on which no cell is its own neighbour. The solver refuses herds that never stop.

use advent_runner::{Promises, Result};

use crate::puzzles::common::promises::rectangle;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, ">v.")?;
    promises.usually(width.min(height) >= 3, "the floor is at least 3 cells wide and high")
}
