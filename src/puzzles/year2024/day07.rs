//! Bridge repair: which targets some choice of operators can reach.
//!
//! The operands are undone from the right. A product must divide and an appended number must end
//! the value, so few of the values that the rest would have to reach survive each operand.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Part, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const MAX_VALUES: usize = 8_000_000;
/// Fewer values than this are cheaper to carry along than to rid of repeats.
const FEW: usize = 32;

pub fn solution() -> impl Solution {
    Solver::new(2024, 7, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
}

struct Equation {
    target: u64,
    operands: Vec<u64>,
}

fn parse(input: &str) -> Result<Vec<Equation>> {
    parse_lines(input, |line| {
        let (target, mut operands) = (line.integer()?, Vec::with_capacity(12));
        operands.push(line.integer_after(":")?);
        while !line.at_line_end() {
            operands.push(line.integer()?);
        }
        Ok(Equation { target, operands })
    })
}

fn part1(equations: &[Equation]) -> Result<u128> {
    total(equations, Part::One)
}

fn part2(equations: &[Equation]) -> Result<u128> {
    total(equations, Part::Two)
}

fn total(equations: &[Equation], part: Part) -> Result<u128> {
    let mut budget = Budget::new(MAX_VALUES, "partial results");
    let (mut sum, mut wanted, mut earlier) = (0, Vec::new(), Vec::new());
    for Equation { target, operands } in equations {
        wanted.clear();
        wanted.push(*target);
        for &operand in operands[1..].iter().rev() {
            if operand == 0 && wanted.contains(&0) {
                // Whatever came before, multiplying by zero gives zero.
                wanted = vec![operands[0]];
                break;
            }
            earlier.clear();
            wanted.iter().for_each(|&value| undo(value, operand, part, &mut earlier));
            budget.spend(earlier.len())?;
            if earlier.len() > FEW {
                earlier.sort_unstable();
                earlier.dedup();
            }
            std::mem::swap(&mut wanted, &mut earlier);
        }
        if wanted.contains(&operands[0]) {
            sum += u128::from(*target);
        }
    }
    Ok(sum)
}

/// Adds to `earlier` the values from which an operator and `operand` give `value`.
fn undo(value: u64, operand: u64, part: Part, earlier: &mut Vec<u64>) {
    if operand > 0 && value.is_multiple_of(operand) {
        earlier.push(value / operand);
    }
    let Some(rest) = value.checked_sub(operand) else { return };
    earlier.push(rest);
    // If appending multiplies by more than 64 bits, only zero can come first, as in a sum.
    if part == Part::Two
        && let Some(shift) = 10_u64.checked_pow(operand.max(1).ilog10() + 1)
        && rest.is_multiple_of(shift)
    {
        earlier.push(rest / shift);
    }
}
