//! Full of hot air: a sum in balanced base five.
//!
//! The digits of each place are added up first and the carries settled once, from the right. Nothing
//! is converted to binary, so numbers may be any length.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 25, parse).part1(part1).cases(cases::ALL)
}

/// The digits from -2 to 2.
const DIGITS: [u8; 5] = *b"=-012";

fn parse(input: &str) -> Result<Vec<&str>> {
    parse_lines(input, |line| line.run("digits from `=-012`", |byte| DIGITS.contains(&byte)))
}

fn value(digit: u8) -> i64 {
    match digit {
        b'=' => -2,
        b'-' => -1,
        _ => (digit - b'0').into(),
    }
}

fn part1(numbers: &[&str]) -> String {
    let mut places = vec![0; numbers.iter().map(|number| number.len()).max().unwrap_or(1)];
    for number in numbers {
        for (place, digit) in places.iter_mut().zip(number.bytes().rev()) {
            *place += value(digit);
        }
    }
    let (mut digits, mut carry) = (Vec::new(), 0);
    while digits.len() < places.len() || carry != 0 {
        let shifted = carry + places.get(digits.len()).unwrap_or(&0) + 2;
        digits.push(char::from(DIGITS[shifted.rem_euclid(5) as usize]));
        carry = shifted.div_euclid(5);
    }
    while digits.len() > 1 && digits.pop_if(|digit| *digit == '0').is_some() {}
    digits.into_iter().rev().collect()
}
