//! Equations in which no choice of operators passes 53 bits.

use advent_runner::{Promises, Result};

use super::{Equation, parse};
use crate::puzzles::common::promises::each_line;

pub const MAX_DIGITS: u32 = 15;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%:(?: %)+")?;
    for Equation { target, operands } in parse(input)? {
        promises.usually((2..=12).contains(&operands.len()), "a line has 2 to 12 operands")?;
        let is_in_range = operands.iter().all(|operand| (1..=999).contains(operand));
        promises.usually(is_in_range, "operands are from 1 to 999")?;
        let digits: u32 = operands.iter().map(|operand| operand.max(&1).ilog10() + 1).sum();
        promises
            .usually(digits <= MAX_DIGITS, "a line's operands have at most 15 digits in all")?;
        let is_in_range = (1..10_u64.pow(MAX_DIGITS)).contains(&target);
        promises.usually(is_in_range, "a target is positive and has at most 15 digits")?;
    }
    Ok(())
}
