//! Arithmetic logic unit: the largest and the smallest model number that a program accepts.
//!
//! A real program is fourteen copies of one block, which use `z` as a stack in base 26. Seven push their
//! digit plus a constant, and seven pop, and push again unless their digit matches what they popped. So
//! the digits pair up like brackets, each pair with a fixed difference. Any other program is searched.

mod cases;
mod general;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2021, 24, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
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
enum Operand {
    Register(usize),
    Number(i64),
}

#[derive(Clone, Copy, PartialEq)]
struct Instruction {
    operation: Operation,
    /// From 0 for `w` to 3 for `z`.
    target: usize,
    /// The number 0 for `inp`.
    operand: Operand,
}

fn parse(input: &str) -> Result<Vec<Instruction>> {
    let program = parse_lines(input, instruction)?;
    match program.iter().filter(|instruction| instruction.operation == Operation::Inp).count() {
        DIGITS => Ok(program),
        count => Err(Error::new(format!("the program reads {count} digits, expected {DIGITS}"))),
    }
}

fn instruction(line: &mut Scanner) -> Result<Instruction> {
    let operation = match line.word()? {
        "inp" => Operation::Inp,
        "add" => Operation::Add,
        "mul" => Operation::Mul,
        "div" => Operation::Div,
        "mod" => Operation::Mod,
        "eql" => Operation::Eql,
        word => return Err(Error::at(word, "expected `inp`, `add`, `mul`, `div`, `mod` or `eql`")),
    };
    let number = |byte| b"wxyz".iter().position(|&name| name == byte);
    let register = |line: &mut Scanner| line.symbol("`w`, `x`, `y` or `z`", number);
    let target = register(line)?;
    let operand = match line.peek() {
        _ if operation == Operation::Inp => Operand::Number(0),
        Some(b'a'..=b'z') => Operand::Register(register(line)?),
        _ => Operand::Number(line.integer()?),
    };
    Ok(Instruction { operation, target, operand })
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
        let mut constants = [0; 3];
        for (constant, line) in constants.iter_mut().zip(CONSTANTS) {
            let Operand::Number(number) = block.get(line)?.operand else { return None };
            (*constant, usual[line].operand) = (number, Operand::Number(number));
        }
        // No digit can match a check of ten or more, and what is pushed must be from 1 to 25.
        match constants {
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
    let mut digits = vec![0; DIGITS];
    if let Some(pairs) = pairs(program) {
        for (earlier, later, difference) in pairs {
            let fits = |digit: &i64| (1 - digit..=9 - digit).contains(&difference);
            digits[earlier] = order.into_iter().find(fits).ok_or_else(refusal)?;
            digits[later] = digits[earlier] + difference;
        }
    } else {
        digits = general::best_digits(program, order)?.ok_or_else(refusal)?;
    }
    Ok(digits.iter().fold(0, |number, digit| 10 * number + digit))
}

fn part1(program: &[Instruction]) -> Result<i64> {
    model_number(program, [9, 8, 7, 6, 5, 4, 3, 2, 1])
}

fn part2(program: &[Instruction]) -> Result<i64> {
    model_number(program, [1, 2, 3, 4, 5, 6, 7, 8, 9])
}
