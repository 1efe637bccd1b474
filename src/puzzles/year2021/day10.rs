//! Syntax scoring: lines of brackets that are corrupt or unfinished.
//!
//! A stack holds the closers that are due. What is left on it is the line's score in base 5, with no
//! zero digit, so scores are ordered by length and then digit by digit, however large they are.

mod cases;

use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 10, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const MAX_LINE: usize = 100_000;

fn parse(input: &str) -> Result<Vec<&str>> {
    some_lines(input, "a line of brackets", |line| {
        let brackets = line.run("a bracket", |byte| b"()[]{}<>".contains(&byte))?;
        if brackets.len() > MAX_LINE {
            let problem = format!("a line may have at most {MAX_LINE} brackets");
            return Err(Error::at(brackets, problem));
        }
        Ok(brackets)
    })
}

/// The penalty of the first wrong closer or else 0, and the points of the closers that are due there.
fn scan(line: &str) -> (u64, Vec<u8>) {
    let mut due = Vec::with_capacity(line.len());
    for bracket in line.bytes() {
        let (points, penalty) = match bracket {
            b'(' | b')' => (1, 3),
            b'[' | b']' => (2, 57),
            b'{' | b'}' => (3, 1197),
            _ => (4, 25137),
        };
        if b"([{<".contains(&bracket) {
            due.push(points);
        } else if due.pop_if(|next| *next == points).is_none() {
            return (penalty, due);
        }
    }
    (0, due)
}

fn part1(lines: &[&str]) -> u64 {
    lines.iter().map(|line| scan(line).0).sum()
}

fn part2(lines: &[&str]) -> Result<Answer> {
    let mut scores = Vec::new();
    for (penalty, mut due) in lines.iter().map(|line| scan(line)) {
        if penalty == 0 && !due.is_empty() {
            due.reverse();
            scores.push((due.len(), due));
        }
    }
    let count = scores.len();
    if count.is_multiple_of(2) {
        return Err(Error::new(format!("{count} lines are unfinished, so none is the middle one")));
    }
    let (_, (_, digits), _) = scores.select_nth_unstable(count / 2);
    Ok(Answer::new(digits.iter().fold(BigUint::ZERO, |score, &digit| score * 5_u8 + digit)))
}
