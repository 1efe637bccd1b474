//! Dive: where a list of commands takes the submarine.
//!
//! Part one's depth changes just as part two's aim does, so one voyage serves both.

mod generate;
mod promises;
mod quick;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 2, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

enum Command {
    Forward(u32),
    Down(u32),
    Up(u32),
}

/// With 32-bit commands, none of these can overflow.
#[derive(Default)]
struct Submarine {
    x: i128,
    aim: i128,
    depth: i128,
}

fn parse(input: &str) -> Result<Vec<Command>> {
    some_lines(input, "a command", |line| {
        if line.eat("forward") {
            line.integer().map(Command::Forward)
        } else if line.eat("down") {
            line.integer().map(Command::Down)
        } else if line.eat("up") {
            line.integer().map(Command::Up)
        } else {
            Err(line.expected("`forward`, `down` or `up`"))
        }
    })
}

fn follow(commands: &[Command]) -> Submarine {
    let mut submarine = Submarine::default();
    for command in commands {
        match *command {
            Command::Forward(amount) => {
                submarine.x += i128::from(amount);
                submarine.depth += submarine.aim * i128::from(amount);
            }
            Command::Down(amount) => submarine.aim += i128::from(amount),
            Command::Up(amount) => submarine.aim -= i128::from(amount),
        }
    }
    submarine
}

fn part1(commands: &[Command]) -> i128 {
    let Submarine { x, aim, .. } = follow(commands);
    x * aim
}

fn part2(commands: &[Command]) -> Result<i128> {
    let Submarine { x, depth, .. } = follow(commands);
    x.checked_mul(depth).ok_or_else(|| Error::new("the answer does not fit in 128 bits"))
}
