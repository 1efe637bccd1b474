//! Arithmetic logic unit: the largest and the smallest model number that a program accepts.
//!
//! A real program is fourteen copies of one block, which use `z` as a stack in base 26. Seven push their
//! digit plus a constant, and seven pop, and push again unless their digit matches what they popped. So
//! the digits pair up like brackets, each pair with a fixed difference. Any other program is searched.

mod cases;
mod general;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

use Operation::{Add, Div, Eql, Inp, Mod, Mul};

pub fn solution() -> impl Solution {
    Solver::new(2021, 24, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const DIGITS: usize = 14;
/// The instructions of a block that hold its three constants.
const CONSTANTS: [usize; 3] = [4, 5, 15];

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Inp,
    Add,
    Mul,
    Div,
    Mod,
    Eql,
}

#[derive(Clone, Copy, PartialEq)]
struct Instruction {
    operation: Operation,
    /// From 0 for `w` to 3 for `z`.
    target: usize,
    /// The operand is this register, or else `number`.
    source: Option<usize>,
    number: i64,
}

fn parse(input: &str) -> Result<Vec<Instruction>> {
    let program = parse_lines(input, instruction)?;
    match program.iter().filter(|instruction| instruction.operation == Inp).count() {
        DIGITS => Ok(program),
        count => Err(Error::new(format!("the program reads {count} digits, expected {DIGITS}"))),
    }
}

fn instruction(line: &mut Scanner) -> Result<Instruction> {
    let word = line.word()?;
    let index = ["inp", "add", "mul", "div", "mod", "eql"].iter().position(|&name| name == word);
    let unknown = || Error::at(word, "expected `inp`, `add`, `mul`, `div`, `mod` or `eql`");
    let operation = [Inp, Add, Mul, Div, Mod, Eql][index.ok_or_else(unknown)?];
    let place = |byte| b"wxyz".iter().position(|&name| name == byte);
    let register = |line: &mut Scanner| line.symbol("`w`, `x`, `y` or `z`", place);
    let target = register(line)?;
    let (source, number) = match line.peek() {
        _ if operation == Inp => (None, 0),
        Some(b'a'..=b'z') => (Some(register(line)?), 0),
        _ => (None, line.integer()?),
    };
    Ok(Instruction { operation, target, source, number })
}

fn block([divisor, check, offset]: [i64; 3]) -> String {
    format!(
        "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {divisor}\nadd x {check}\neql x w\neql x 0\n\
         mul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y {offset}\nmul y x\nadd z y\n"
    )
}

/// If a program is the usual stack: each earlier place, its later one, and what their digits differ by.
fn pairs(program: &[Instruction]) -> Option<Vec<(usize, usize, i64)>> {
    let mut usual = parse_lines(&block([0; 3]), instruction).ok()?;
    let (mut stack, mut pairs) = (Vec::new(), Vec::new());
    for (place, block) in program.chunks(usual.len()).enumerate() {
        for line in CONSTANTS {
            usual[line].number = block.get(line)?.number;
        }
        // No digit can match a check of ten or more, and what is pushed must be from 1 to 25.
        match CONSTANTS.map(|line| block[line].number) {
            _ if block != usual => return None,
            [1, 10..=i64::MAX, offset @ 0..=16] => stack.push((place, offset)),
            [26, check, 0..=16] => {
                let (earlier, offset) = stack.pop()?;
                pairs.push((earlier, place, check.saturating_add(offset)));
            }
            _ => return None,
        }
    }
    stack.is_empty().then_some(pairs)
}

/// The accepted number whose digits come first in `order`.
fn model_number(program: &[Instruction], order: [i64; 9]) -> Result<i64> {
    let refusal = || Error::new("no model number leaves `z` at 0");
    let Some(pairs) = pairs(program) else {
        return general::best_number(program, order)?.ok_or_else(refusal);
    };
    let mut digits = [0; DIGITS];
    for (earlier, later, difference) in pairs {
        let fits = |digit: &i64| (1 - digit..=9 - digit).contains(&difference);
        digits[earlier] = order.into_iter().find(fits).ok_or_else(refusal)?;
        digits[later] = digits[earlier] + difference;
    }
    Ok(digits.iter().fold(0, |number, digit| 10 * number + digit))
}

fn part1(program: &[Instruction]) -> Result<i64> {
    model_number(program, [9, 8, 7, 6, 5, 4, 3, 2, 1])
}

fn part2(program: &[Instruction]) -> Result<i64> {
    model_number(program, [1, 2, 3, 4, 5, 6, 7, 8, 9])
}
