//! A program that draws the whole screen, with letters on it for part two.

use advent_runner::toolkit::letters;
use advent_runner::{Part, Promises, Result};

use super::{HEIGHT, WIDTH, parse, part2};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "noop|addx ~")?;
    let program = parse(input)?;
    let cycles: usize = program.iter().map(|instruction| instruction.cycles).sum();
    promises.usually(cycles >= WIDTH * HEIGHT, "the program draws the whole screen")?;
    let are_small = program.iter().all(|instruction| instruction.addend.unsigned_abs() < 100);
    promises.usually(are_small, "a number has at most two digits")?;
    let is_read = promises.part() == Part::One
        || letters::read(&part2(&program)?).is_some_and(|word| word.len() == 8);
    promises.usually(is_read, "the screen shows eight capital letters")
}
