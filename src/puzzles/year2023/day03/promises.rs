//! A square of short numbers, with no symbol on its edge and at most one at each number.

use advent_runner::{Promises, Result};

use super::{Number, Schematic, is_symbol, parse, surroundings};
use crate::puzzles::common::promises::square;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = square(promises, input, "0123456789.*#$%&+-/=@")?;
    let Schematic { grid, numbers } = parse(input)?;
    let is_plain =
        |number: &Number| number.value <= 999 && grid[(number.start, number.row)] != b'0';
    promises.usually(numbers.iter().all(is_plain), "numbers are from 1 to 999")?;
    let is_inside = grid.find_all(|&cell| is_symbol(cell)).all(|at| {
        (1..width - 1).contains(&(at.x as usize)) && (1..height - 1).contains(&(at.y as usize))
    });
    promises.usually(is_inside, "no symbol is on the edge")?;
    let symbols =
        |number| surroundings(&grid, number).filter(|&at| is_symbol(grid.cells()[at])).count();
    promises.usually(
        numbers.iter().map(symbols).all(|count| count <= 1),
        "no number touches two symbols",
    )
}
