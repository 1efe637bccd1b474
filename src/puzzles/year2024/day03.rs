//! Mull it over: the products hidden in junk.
//!
//! Every instruction has one `(`, so the scan goes from one of those to the next and looks at what
//! stands on both sides.

mod cases;

use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2024, 3, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// Each product, and whether it is enabled.
fn parse(memory: &str) -> Result<Vec<(u64, bool)>> {
    let (mut muls, mut is_enabled) = (Vec::new(), true);
    for (bracket, _) in memory.match_indices('(') {
        let (before, after) = (&memory[..bracket], &memory[bracket + 1..]);
        if before.ends_with("mul")
            && let Some((first, rest)) = operand(after, ',')
            && let Some((second, _)) = operand(rest, ')')
        {
            muls.push((first * second, is_enabled));
        } else if after.starts_with(')') && (before.ends_with("do") || before.ends_with("don't")) {
            is_enabled = before.ends_with("do");
        }
    }
    Ok(muls)
}

/// Reads one to three digits and then `end`, and returns the rest too.
fn operand(text: &str, end: char) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest.strip_prefix(end)?))
}

fn part1(muls: &[(u64, bool)]) -> u64 {
    muls.iter().map(|(product, _)| product).sum()
}

fn part2(muls: &[(u64, bool)]) -> u64 {
    muls.iter().filter_map(|&(product, is_enabled)| is_enabled.then_some(product)).sum()
}
