//! Tuning trouble: the first run of letters that all differ.
//!
//! A window is read from its end. At the first repeat, no window that holds both copies can work, so
//! the next one starts just past the earlier copy.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 6, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<&str> {
    let mut scanner = Scanner::new(input.trim_start());
    let signal = scanner.run("lower-case letters", |byte| byte.is_ascii_lowercase())?;
    if !scanner.is_done() {
        return Err(scanner.expected("one line of lower-case letters"));
    }
    Ok(signal)
}

fn marker_end(signal: &str, length: usize) -> Result<usize> {
    let mut start = 0;
    while let Some(window) = signal.as_bytes().get(start..start + length) {
        let mut seen = 0_u32;
        let is_repeat = |letter: &u8| {
            let before = seen;
            seen |= 1 << (letter - b'a');
            seen == before
        };
        match window.iter().rposition(is_repeat) {
            Some(earlier_copy) => start += earlier_copy + 1,
            None => return Ok(start + length),
        }
    }
    Err(Error::new(format!("there is no marker: no {length} letters in a row all differ")))
}

fn part1(signal: &str) -> Result<usize> {
    marker_end(signal, 4)
}

fn part2(signal: &str) -> Result<usize> {
    marker_end(signal, 14)
}
