//! I heard you like registers: the greatest value after, and during, conditional additions.

mod cases;

use std::cmp::Ordering;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::parse::{Names, some_lines};

pub fn solution() -> impl Solution {
    Solver::new(2017, 8, parse).part1(part1).part2(part2).cases(cases::ALL)
}

type Comparison = fn(Ordering) -> bool;

const COMPARISONS: [(&str, Comparison); 6] = [
    ("<=", Ordering::is_le),
    (">=", Ordering::is_ge),
    ("==", Ordering::is_eq),
    ("!=", Ordering::is_ne),
    ("<", Ordering::is_lt),
    (">", Ordering::is_gt),
];

struct Instruction {
    target: usize,
    addend: i128,
    tested: usize,
    holds: Comparison,
    bound: i64,
}

struct Program {
    instructions: Vec<Instruction>,
    registers: usize,
}

fn parse(input: &str) -> Result<Program> {
    let mut registers = Names::default();
    let instructions = some_lines(input, "an instruction", |line| {
        let target = registers.number(line.word()?);
        let sign = match line.eat("inc") {
            true => 1,
            false if line.eat("dec") => -1,
            false => return Err(line.expected("`inc` or `dec`")),
        };
        let addend = sign * i128::from(line.integer::<i64>()?);
        line.expect("if")?;
        let tested = registers.number(line.word()?);
        let comparison = COMPARISONS.iter().find(|(symbol, _)| line.eat(symbol));
        let holds = comparison.ok_or_else(|| line.expected("a comparison"))?.1;
        Ok(Instruction { target, addend, tested, holds, bound: line.integer()? })
    })?;
    Ok(Program { instructions, registers: registers.list.len() })
}

fn part1(program: &Program) -> Option<i128> {
    run(program).0.into_iter().max()
}

fn part2(program: &Program) -> i128 {
    run(program).1
}

/// The registers at the end, and the greatest value that any has held.
fn run(program: &Program) -> (Vec<i128>, i128) {
    let (mut registers, mut greatest) = (vec![0_i128; program.registers], 0);
    for &Instruction { target, addend, tested, holds, bound } in &program.instructions {
        if holds(registers[tested].cmp(&bound.into())) {
            registers[target] += addend;
            greatest = greatest.max(registers[target]);
        }
    }
    (registers, greatest)
}
