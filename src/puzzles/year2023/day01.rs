//! Trebuchet: the first and the last digit of each line, in figures or in words.
//!
//! Each line is searched inward from both ends, so words that overlap need no care.

mod generate;
mod marks;
mod promises;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn solution() -> impl Solution {
    Solver::new(2023, 1, parse)
        .part1(|lines: &[&str]| total(lines, figure))
        .part2(|lines: &[&str]| total(lines, figure_or_word))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(marks::shortcut())
}

fn parse(input: &str) -> Result<Vec<&str>> {
    parse_lines(input, |line| line.run("a letter or a digit", |byte| byte.is_ascii_alphanumeric()))
}

fn figure(text: &[u8]) -> Option<u8> {
    text[0].is_ascii_digit().then(|| text[0] - b'0')
}

fn figure_or_word(text: &[u8]) -> Option<u8> {
    let digit = match text {
        [b'o', b'n', ..] => 1,
        [b't', b'w', ..] => 2,
        [b't', b'h', ..] => 3,
        [b'f', b'o', ..] => 4,
        [b'f', b'i', ..] => 5,
        [b's', b'i', ..] => 6,
        [b's', b'e', ..] => 7,
        [b'e', b'i', ..] => 8,
        [b'n', b'i', ..] => 9,
        _ => return figure(text),
    };
    text.starts_with(WORDS[usize::from(digit) - 1].as_bytes()).then_some(digit)
}

/// `digit` reads the digit, if any, that a text starts with.
fn total(lines: &[&str], digit: fn(&[u8]) -> Option<u8>) -> Result<u64> {
    let mut total = 0;
    for line in lines {
        let mut digits = (0..line.len()).filter_map(|start| digit(&line.as_bytes()[start..]));
        let first = digits.next().ok_or_else(|| Error::at(line, "this line has no digit"))?;
        total += u64::from(10 * first + digits.next_back().unwrap_or(first));
    }
    Ok(total)
}
