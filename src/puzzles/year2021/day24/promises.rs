//! The usual fourteen blocks, which nearly every solver takes for granted.

use advent_runner::{Promises, Result};

use super::program::Operand::Number;
use super::program::{Instruction, parse};
use super::{CONSTANTS, DIGITS, pairs};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "inp [w-z]|(add|mul|div|mod|eql) [w-z] ([w-z]|~)")?;
    let program = parse(input)?;
    promises.usually(pairs(&program).is_some(), "the program is 14 blocks that push and pop")?;
    let is_usual = |block: &[Instruction]| {
        let constants =
            CONSTANTS.map(|line| block.get(line).map(|instruction| instruction.operand));
        match constants {
            [Some(Number(1)), Some(Number(check)), _] => check <= 16,
            [_, Some(Number(check)), _] => check <= 0,
            _ => false,
        }
    };
    let mut blocks = program.chunks(program.len() / DIGITS);
    promises
        .usually(blocks.all(is_usual), "a block adds at most 16 to `x`, or at most 0 if it pops")
}
