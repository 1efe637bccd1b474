//! Cathode-ray tube: a register's value during each cycle, and the screen that it draws.
//!
//! The program unrolls into one value a cycle, and both parts read that sequence.

mod cases;
mod picture;

use advent_runner::toolkit::{Grid, Point, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 10, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

const WIDTH: usize = 40;
const HEIGHT: usize = 6;

/// What each cycle adds to X as it ends.
fn parse(input: &str) -> Result<Vec<i64>> {
    let instructions = parse_lines(input, |line| match line.eat("noop") {
        true => Ok(None),
        false if line.eat("addx") => line.integer().map(Some),
        false => Err(line.expected("`noop` or `addx`")),
    })?;
    Ok(instructions.into_iter().flat_map(|addend| [Some(0), addend]).flatten().collect())
}

/// The value of X during each of the first `cycles` cycles.
fn register(program: &[i64], cycles: usize) -> Result<Vec<i128>> {
    let Some(addends) = program.get(..cycles) else {
        let end = format!("the program ends after {} cycles", program.len());
        return Err(Error::new(format!("{end}, and this part needs {cycles}")));
    };
    let during = |x: &mut i128, &addend| Some(std::mem::replace(x, *x + i128::from(addend)));
    Ok(addends.iter().scan(1, during).collect())
}

fn sampled_cycles() -> impl Iterator<Item = usize> {
    (20..=220).step_by(WIDTH)
}

fn part1(program: &[i64]) -> Result<i128> {
    let x = register(program, 220)?;
    Ok(sampled_cycles().map(|cycle| cycle as i128 * x[cycle - 1]).sum())
}

fn part2(program: &[i64]) -> Result<Grid<bool>> {
    let sprite = register(program, WIDTH * HEIGHT)?;
    Ok(Grid::from_fn(WIDTH, HEIGHT, |Point { x, y }| {
        sprite[y as usize * WIDTH + x as usize].abs_diff(x.into()) <= 1
    }))
}
