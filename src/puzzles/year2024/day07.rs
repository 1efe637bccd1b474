//! Bridge repair: which targets some choice of operators can reach.
//!
//! The operands are undone from the right. A product must divide and an appended number must end
//! the value, so the search seldom has a choice.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Part, Result, Solution, Solver};
use rustc_hash::FxHashSet;

use crate::puzzles::common::budget::Budget;

const MAX_VALUES: usize = 8_000_000;
/// A search of fewer steps than this is quicker without a memory.
const FEW: usize = 100;

pub fn solution() -> impl Solution {
    Solver::new(2024, 7, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// A target and its operands.
type Equation = (u64, Vec<u64>);

fn parse(input: &str) -> Result<Vec<Equation>> {
    parse_lines(input, |line| {
        let (target, mut operands) = (line.integer()?, Vec::with_capacity(12));
        operands.push(line.integer_after(":")?);
        while !line.at_line_end() {
            operands.push(line.integer()?);
        }
        Ok((target, operands))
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
    // Each value on the stack comes with the index of the last operand that has to make it.
    let (mut sum, mut stack) = (0, Vec::new());
    for (target, operands) in equations {
        let (mut steps, mut seen) = (0, FxHashSet::default());
        stack.push((*target, operands.len() - 1));
        while let Some((value, last)) = stack.pop() {
            let operand = operands[last];
            steps += 1;
            // Whatever came before, multiplying by zero gives zero.
            if value == operand && (last == 0 || operand == 0) {
                sum += u128::from(*target);
                stack.clear();
            } else if last > 0 && (steps < FEW || seen.insert((value, last))) {
                budget.spend(1)?;
                undo(value, operand, part, |earlier| stack.push((earlier, last - 1)));
            }
        }
    }
    Ok(sum)
}

/// Shows `found` the values from which an operator and `operand` give `value`.
fn undo(value: u64, operand: u64, part: Part, mut found: impl FnMut(u64)) {
    let rest = value.checked_sub(operand).inspect(|&rest| found(rest));
    if operand > 0 && value.is_multiple_of(operand) {
        found(value / operand);
    }
    // If appending multiplies by more than 64 bits, only zero can come first, as in a sum.
    if part == Part::Two
        && let Some(rest) = rest.filter(|rest| rest.is_multiple_of(10))
        && let Some(shift) = 10_u64.checked_pow(operand.max(1).ilog10() + 1)
        && rest.is_multiple_of(shift)
    {
        found(rest / shift);
    }
}
