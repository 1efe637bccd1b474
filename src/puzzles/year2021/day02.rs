//! Dive: where a list of commands takes the submarine.
//!
//! Part one's depth changes just as part two's aim does, so one voyage serves both.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// What a command adds to x and to the aim.
type Command = (i64, i64);

fn parse(input: &str) -> Result<Vec<Command>> {
    some_lines(input, "a command", |line| {
        let ways = [("forward", 1, 0), ("down", 0, 1), ("up", 0, -1)];
        let way = ways.iter().find(|(word, ..)| line.eat(word));
        let (_, forward, down) = way.ok_or_else(|| line.expected("`forward`, `down` or `up`"))?;
        let amount = i64::from(line.integer::<u32>()?);
        Ok((forward * amount, down * amount))
    })
}

/// The last x, aim and depth. With 32-bit amounts, none of them can overflow.
fn follow(commands: &[Command]) -> (i128, i128, i128) {
    let (mut x, mut aim, mut depth) = (0, 0, 0);
    for &(forward, down) in commands {
        x += i128::from(forward);
        aim += i128::from(down);
        depth += aim * i128::from(forward);
    }
    (x, aim, depth)
}

fn part1(commands: &[Command]) -> i128 {
    let (x, aim, _) = follow(commands);
    x * aim
}

fn part2(commands: &[Command]) -> Result<i128> {
    let (x, _, depth) = follow(commands);
    x.checked_mul(depth).ok_or_else(|| Error::new("the answer does not fit in 128 bits"))
}
