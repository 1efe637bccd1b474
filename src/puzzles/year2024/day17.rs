//! Chronospatial computer: a three-bit machine, and the start that makes it print its own program.
//!
//! A real program is one loop that prints a function of A and drops three bits of it. So A can be
//! built from the top, three bits for each number from the end of the program. A program of any
//! other shape goes to the slower search in `general`.

mod cases;
mod general;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 5_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 17, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// No instruction makes a value wider than the widest register.
struct Computer {
    registers: [u128; 3],
    program: Vec<u8>,
}

fn parse(input: &str) -> Result<Computer> {
    let (mut text, mut registers) = (Scanner::new(input), [0; 3]);
    let leads = ["Register A:", "Register B:", "Register C:"];
    for (register, lead) in registers.iter_mut().zip(leads) {
        text.is_done();
        *register = text.integer_after(lead)?;
        text.end_line()?;
    }
    text.is_done();
    text.expect("Program:")?;
    let mut program = Vec::new();
    while program.is_empty() || text.eat(",") {
        let octal = |byte| matches!(byte, b'0'..=b'7').then(|| byte - b'0');
        program.push(text.symbol("a number from 0 to 7", octal)?);
    }
    if !text.is_done() {
        return Err(text.expected("`,` or the end of the input"));
    }
    Ok(Computer { registers, program })
}

fn shift(value: u128, places: u128) -> u128 {
    if places < 128 { value >> places } else { 0 }
}

fn run(program: &[u8], [mut a, mut b, mut c]: [u128; 3], budget: &mut Budget) -> Result<Vec<u8>> {
    let (mut pointer, mut output) = (0, Vec::new());
    while pointer + 1 < program.len() {
        budget.spend(1)?;
        let (opcode, operand) = (program[pointer], program[pointer + 1]);
        let combo = match operand {
            4 => a,
            5 => b,
            6 => c,
            7 if takes_combo(opcode) => {
                let problem = format!("the instruction at {pointer} has the combo operand 7");
                return Err(Error::new(problem));
            }
            literal => literal.into(),
        };
        pointer += 2;
        match opcode {
            0 => a = shift(a, combo),
            1 => b ^= u128::from(operand),
            2 => b = combo % 8,
            3 if a == 0 => {}
            3 => pointer = operand.into(),
            4 => b ^= c,
            5 => output.push((combo % 8) as u8),
            6 => b = shift(a, combo),
            _ => c = shift(a, combo),
        }
    }
    Ok(output)
}

fn takes_combo(opcode: u8) -> bool {
    !matches!(opcode, 1 | 3 | 4)
}

fn part1(computer: &Computer) -> Result<String> {
    let mut budget = Budget::new(MAX_STEPS, "instructions; the program may never halt");
    let output = run(&computer.program, computer.registers, &mut budget)?;
    if output.is_empty() {
        return Err(Error::new("the program halts without any output"));
    }
    Ok(output.iter().join(","))
}

fn part2(computer: &Computer) -> Result<u128> {
    let mut budget = Budget::new(MAX_STEPS, "instructions in the search for A");
    let least = match loop_body(&computer.program) {
        Some(body) => extend(body, &computer.program, 0, &mut budget)?,
        None => general::least_start(computer, &mut budget)?,
    };
    least.ok_or_else(|| Error::new("no A of up to 128 bits makes the program print itself"))
}

/// The program without its last jump, if it is one loop that prints once, shifts A by three and
/// carries nothing over in B or C.
fn loop_body(program: &[u8]) -> Option<&[u8]> {
    let body = program.strip_suffix(&[3, 0]).filter(|body| body.len() % 2 == 0)?;
    let (mut shifts, mut outputs, mut has_b, mut has_c) = (0, 0, false, false);
    for (&opcode, &operand) in body.iter().tuples() {
        let combo = takes_combo(opcode).then_some(operand);
        let reads_b = matches!(opcode, 1 | 4) || combo == Some(5);
        let reads_c = opcode == 4 || combo == Some(6);
        match opcode {
            _ if (reads_b && !has_b) || (reads_c && !has_c) || combo == Some(7) => return None,
            0 if operand == 3 => shifts += 1,
            0 | 3 => return None,
            5 => outputs += 1,
            7 => has_c = true,
            _ => has_b = true,
        }
    }
    (shifts == 1 && outputs == 1).then_some(body)
}

/// The least A that is `top` followed by three bits for each of the numbers `wanted`.
fn extend(body: &[u8], wanted: &[u8], top: u128, budget: &mut Budget) -> Result<Option<u128>> {
    let Some((&last, earlier)) = wanted.split_last() else { return Ok(Some(top)) };
    let Some(base) = top.checked_mul(8) else { return Ok(None) };
    for a in base.max(1)..=base + 7 {
        if run(body, [a, 0, 0], budget)? == [last]
            && let Some(found) = extend(body, earlier, a, budget)?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}
