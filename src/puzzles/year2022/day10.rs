//! Cathode-ray tube: a register's value during each cycle, and the screen that it draws.
//!
//! The program unrolls into one value a cycle, and both parts read that sequence.

mod cases;
mod picture;

use advent_runner::toolkit::{Grid, Point, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 10, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
        .picture(picture::draw)
}

const WIDTH: usize = 40;
const HEIGHT: usize = 6;

struct Instruction {
    cycles: usize,
    addend: i64,
}

fn parse(input: &str) -> Result<Vec<Instruction>> {
    parse_lines(input, |line| {
        if line.eat("noop") {
            Ok(Instruction { cycles: 1, addend: 0 })
        } else if line.eat("addx") {
            Ok(Instruction { cycles: 2, addend: line.integer()? })
        } else {
            Err(line.expected("`noop` or `addx`"))
        }
    })
}

/// The value of X during each of the first `cycles` cycles.
fn register(program: &[Instruction], cycles: usize) -> Result<Vec<i128>> {
    let (mut x, mut values) = (1, Vec::new());
    for instruction in program {
        values.resize(values.len() + instruction.cycles, x);
        x += i128::from(instruction.addend);
        if values.len() >= cycles {
            return Ok(values);
        }
    }
    let done = values.len();
    Err(Error::new(format!("the program ends after {done} cycles, and this part needs {cycles}")))
}

fn sampled_cycles() -> impl Iterator<Item = usize> {
    (20..=220).step_by(WIDTH)
}

fn part1(program: &[Instruction]) -> Result<i128> {
    let x = register(program, 220)?;
    Ok(sampled_cycles().map(|cycle| cycle as i128 * x[cycle - 1]).sum())
}

fn part2(program: &[Instruction]) -> Result<Grid<bool>> {
    let sprite = register(program, WIDTH * HEIGHT)?;
    Ok(Grid::from_fn(WIDTH, HEIGHT, |Point { x, y }| {
        sprite[y as usize * WIDTH + x as usize].abs_diff(x.into()) <= 1
    }))
}
