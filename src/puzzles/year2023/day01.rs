//! Trebuchet: the first and the last digit of each line, in figures or in words.
//!
//! Each line is searched inward from both ends, so words that overlap need no care.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

pub fn solution() -> impl Solution {
    Solver::new(2023, 1, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<&str>> {
    parse_lines(input, |line| line.run("a letter or a digit", |byte| byte.is_ascii_alphanumeric()))
}

fn part1(lines: &[&str]) -> Result<u64> {
    total(lines, figure)
}

fn part2(lines: &[&str]) -> Result<u64> {
    total(lines, figure_or_word)
}

fn figure(text: &[u8]) -> Option<u8> {
    text[0].is_ascii_digit().then(|| text[0] - b'0')
}

fn figure_or_word(text: &[u8]) -> Option<u8> {
    let is_next = |word: &&str| text.starts_with(word.as_bytes());
    figure(text).or_else(|| WORDS.iter().position(is_next).map(|index| index as u8 + 1))
}

/// `digit` reads the digit, if any, that a text starts with.
fn total(lines: &[&str], digit: impl Fn(&[u8]) -> Option<u8>) -> Result<u64> {
    let mut total = 0;
    for line in lines {
        let mut digits = (0..line.len()).filter_map(|start| digit(&line.as_bytes()[start..]));
        let first = digits.next().ok_or_else(|| Error::at(line, "this line has no digit"))?;
        total += u64::from(10 * first + digits.next_back().unwrap_or(first));
    }
    Ok(total)
}
