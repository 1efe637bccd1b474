//! Arithmetic logic unit: the largest and the smallest model number that a program accepts.
//!
//! A real program is fourteen copies of one block, which use `z` as a stack in base 26. Seven push their
//! digit plus a constant, and seven pop, and push again unless their digit matches what they popped. So
//! the digits pair up like brackets, each pair with a fixed difference. Any other program is searched.

mod generate;
mod program;
mod promises;
mod quick;
mod search;

use advent_runner::{Error, Part, Result, Solution, Solver};

use self::program::{Instruction, Operand, instructions, parse};

pub fn solution() -> impl Solution {
    Solver::new(2021, 24, parse)
        .part1(|program: &[Instruction]| model_number(program, Part::One))
        .part2(|program: &[Instruction]| model_number(program, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

const DIGITS: usize = 14;
/// The instructions of a block that hold its three constants.
const CONSTANTS: [usize; 3] = [4, 5, 15];

fn block([divisor, check, offset]: [i64; 3]) -> String {
    format!(
        "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {divisor}\nadd x {check}\neql x w\neql x 0\n\
         mul y 0\nadd y 25\nmul y x\nadd y 1\nmul z y\nmul y 0\nadd y w\nadd y {offset}\nmul y x\nadd z y\n"
    )
}

/// The digit at `later` must be the one at `earlier` plus `difference`.
struct Pair {
    earlier: usize,
    later: usize,
    difference: i64,
}

/// What a program asks of its digits, if it is the usual stack.
fn pairs(program: &[Instruction]) -> Option<Vec<Pair>> {
    let mut usual = instructions(&block([0; 3])).ok()?;
    let mut blocks = Vec::new();
    for block in program.chunks(usual.len()) {
        let mut constants = [0; 3];
        for (constant, line) in constants.iter_mut().zip(CONSTANTS) {
            let Operand::Number(number) = block.get(line)?.operand else { return None };
            (*constant, usual[line].operand) = (number, Operand::Number(number));
        }
        if block != usual {
            return None;
        }
        blocks.push(constants);
    }
    pair_up(&blocks)
}

/// What blocks with these constants ask of their digits, if they push and pop as usual.
fn pair_up(blocks: &[[i64; 3]]) -> Option<Vec<Pair>> {
    let (mut stack, mut pairs) = (Vec::with_capacity(DIGITS), Vec::with_capacity(DIGITS));
    for (place, &constants) in blocks.iter().enumerate() {
        // No digit can match a check of ten or more, and what is pushed must be from 1 to 25.
        match constants {
            [1, 10..=i64::MAX, offset @ 0..=16] => stack.push((place, offset)),
            [26, check, 0..=16] => {
                let (earlier, offset) = stack.pop()?;
                pairs.push(Pair {
                    earlier,
                    later: place,
                    difference: check.saturating_add(offset),
                });
            }
            _ => return None,
        }
    }
    stack.is_empty().then_some(pairs)
}

fn best_digits(pairs: &[Pair], part: Part) -> Option<Vec<i64>> {
    let mut digits = vec![0; DIGITS];
    for &Pair { earlier, later, difference } in pairs {
        if !(-8..=8).contains(&difference) {
            return None;
        }
        digits[earlier] =
            if part == Part::One { 9 - difference.max(0) } else { 1 - difference.min(0) };
        digits[later] = digits[earlier] + difference;
    }
    Some(digits)
}

fn model_number(program: &[Instruction], part: Part) -> Result<i64> {
    let digits = match pairs(program) {
        Some(pairs) => best_digits(&pairs, part),
        None => search::best_digits(program, part)?,
    };
    let digits = digits.ok_or_else(|| Error::new("no model number leaves `z` at 0"))?;
    Ok(join(&digits))
}

fn join(digits: &[i64]) -> i64 {
    digits.iter().fold(0, |number, digit| 10 * number + digit)
}
