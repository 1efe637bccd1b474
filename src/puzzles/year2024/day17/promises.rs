//! The loop that all real programs are. The parts refuse one that does not halt.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{Computer, loop_body, parse, takes_combo};
use crate::puzzles::common::promises::{form, has_form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let pattern = r"Register A: %\nRegister B: %\nRegister C: %\n\nProgram: %,%(?:,%,%)*\n";
    form(promises, input, pattern)?;
    let Computer { registers: [a, b, c], program } = parse(input)?;
    let is_valid = |(&opcode, &operand): (&u8, &u8)| operand != 7 || !takes_combo(opcode);
    promises.always(program.iter().tuples().all(is_valid), "no combo operand is 7")?;
    let is_usual = (1..1 << 31).contains(&a) && b == 0 && c == 0;
    promises.usually(is_usual, "A is positive and fits 31 bits, and B and C are 0")?;
    // This also keeps shifts small, where a power of two would overflow or fill the memory.
    let is_usual = has_form(&program.iter().join(""), "241.75(?:03|1.|4.|55){4}30")
        && program.iter().step_by(2).sorted().eq(&[0, 1, 1, 2, 3, 4, 5, 7]);
    promises.usually(
        is_usual && loop_body(&program).is_some(),
        "the program is a loop of eight instructions that prints a number for each three bits of A",
    )
}
