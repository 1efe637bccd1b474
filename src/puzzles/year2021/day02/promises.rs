//! Commands of one digit that keep the submarine under water.

use advent_runner::{Promises, Result};

use super::{Command, parse, part2};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "(forward|down|up) %")?;
    let commands = parse(input)?;
    let mut aim = 0;
    for command in &commands {
        let (amount, turn) = match *command {
            Command::Forward(amount) => (amount, 0),
            Command::Down(amount) => (amount, 1),
            Command::Up(amount) => (amount, -1),
        };
        aim += turn * i64::from(amount);
        promises.usually((1..=9).contains(&amount), "amounts are from 1 to 9")?;
        promises.usually(aim >= 0, "the submarine never rises above the surface")?;
    }
    promises.usually(fits_32_bits(&commands), "the answers fit in a signed 32-bit number")
}

pub(super) fn fits_32_bits(commands: &[Command]) -> bool {
    part2(commands).is_ok_and(|answer| i32::try_from(answer).is_ok())
}
