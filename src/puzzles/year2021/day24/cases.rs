//! The usual fourteen blocks, nested at random, with every difference from -8 to 8. It cannot grow.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::general::MAX_WORK;
use super::{CONSTANTS, DIGITS, Instruction, block, pairs, parse};
use crate::puzzles::common::promises::each_line;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, _scale: Scale) -> String {
    let (mut program, mut stack) = (String::new(), Vec::new());
    for left in (1..=DIGITS).rev() {
        let offset = rng.range(0..=16);
        let is_pop = stack.len() == left || rng.chance(35);
        program += &block(match stack.pop_if(|_| is_pop) {
            Some(pushed) => [26, rng.range(-8..=i64::min(pushed, 8)) - pushed, offset],
            None => {
                stack.push(offset);
                [1, rng.range(10..=15), offset]
            }
        });
    }
    program
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "inp [w-z]|(add|mul|div|mod|eql) [w-z] ([w-z]|~)")?;
    let program = parse(input)?;
    promises.usually(pairs(&program).is_some(), "the program is 14 blocks that push and pop")?;
    let is_usual = |block: &[Instruction]| {
        let [divisor, check, _] = CONSTANTS.map(|line| block.get(line).map_or(0, |it| it.number));
        check <= if divisor == 1 { 16 } else { 0 }
    };
    let are_usual = program.chunks(program.len() / DIGITS).all(is_usual);
    promises.usually(are_usual, "a block adds at most 16 to `x`, or at most 0 if it pops")
}

fn notes() -> String {
    format!(
        "A program that is not the usual {DIGITS} blocks is searched digit by digit, on 64-bit \
         registers and for at most {MAX_WORK} instructions. A number on which `div` or `mod` \
         would crash is not accepted. No generated input is small, since each has all the blocks."
    )
}
