//! Mull it over: the products hidden in junk.
//!
//! Every instruction has one `(`, so the scan goes from one of those to the next and looks at what
//! stands on both sides.

mod generate;
mod masks;
mod promises;

use advent_runner::{Part, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::text(2024, 3)
        .part1(|memory: &str| total(memory, Part::One))
        .part2(|memory: &str| total(memory, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(masks::shortcut())
}

fn total(memory: &str, part: Part) -> u64 {
    let (mut sum, mut enabled) = (0, true);
    for (bracket, _) in memory.match_indices('(') {
        match memory.as_bytes().split_at(bracket + 1) {
            ([.., b'm', b'u', b'l', _], operands) if enabled => {
                sum += product(operands).unwrap_or(0);
            }
            ([.., b'd', b'o', _], [b')', ..]) => enabled = true,
            ([.., b'd', b'o', b'n', b'\'', b't', _], [b')', ..]) => enabled = part == Part::One,
            _ => {}
        }
    }
    sum
}

fn product(text: &[u8]) -> Option<u64> {
    let (first, rest) = operand(text, b',')?;
    Some(first * operand(rest, b')')?.0)
}

/// Reads one to three digits and then `end`, and returns the rest too.
fn operand(text: &[u8], end: u8) -> Option<(u64, &[u8])> {
    let length = text.iter().take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let value = text[..length].iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0'));
    (length > 0 && text.get(length) == Some(&end)).then(|| (value, &text[length + 1..]))
}
