//! Syntax scoring: lines of brackets that are corrupt or unfinished.
//!
//! A stack holds the closers that are due. What is left on it is the line's score in base 5, with no
//! zero digit, so scores are ordered by length and then digit by digit, however large they are.

mod generate;
mod promises;

use advent_runner::{Answer, Error, Result, Solution, Solver};
use num_bigint::BigUint;

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 10, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

const MAX_LINE: usize = 100_000;

enum Fault {
    /// The penalty of the first wrong closer.
    Corrupt(u64),
    /// The points of the missing closers, innermost first.
    Unfinished(Vec<u8>),
}

/// For each bracket, the points of its closer, and whether it opens. Any other byte has no points.
static BRACKETS: [(u8, bool); 256] = {
    let (mut brackets, mut index) = ([(0, false); 256], 0);
    while index < 8 {
        brackets[b"()[]{}<>"[index] as usize] = (index as u8 / 2 + 1, index % 2 == 0);
        index += 1;
    }
    brackets
};

/// The faults of the lines that have one.
fn parse(input: &str) -> Result<Vec<Fault>> {
    let faults = some_lines(input, "a line of brackets", |line| {
        let brackets = line.run("a bracket", |byte| BRACKETS[byte as usize].0 != 0)?;
        if brackets.len() > MAX_LINE {
            return Err(Error::at(
                brackets,
                format!("a line may have at most {MAX_LINE} brackets"),
            ));
        }
        Ok(fault(brackets))
    })?;
    Ok(faults.into_iter().flatten().collect())
}

fn fault(line: &str) -> Option<Fault> {
    // No closer matches the 0 at the bottom.
    let (mut due, mut depth) = (vec![0; line.len() + 1], 0);
    for bracket in line.bytes() {
        let (points, opens) = BRACKETS[bracket as usize];
        // Whether a bracket opens is hard to predict, so both cases take the same steps.
        due[depth + 1] = points;
        let top = depth + usize::from(opens);
        if due[top] != points {
            return Some(Fault::Corrupt([3, 57, 1197, 25137][usize::from(points) - 1]));
        }
        depth = top + usize::from(opens) - 1;
    }
    due.truncate(depth + 1);
    due.reverse();
    due.pop();
    (depth > 0).then_some(Fault::Unfinished(due))
}

fn part1(faults: &[Fault]) -> u64 {
    let penalty = |fault: &Fault| match *fault {
        Fault::Corrupt(penalty) => penalty,
        Fault::Unfinished(_) => 0,
    };
    faults.iter().map(penalty).sum()
}

fn part2(faults: &[Fault]) -> Result<Answer> {
    let mut scores = Vec::new();
    for fault in faults {
        if let Fault::Unfinished(digits) = fault {
            scores.push((digits.len(), digits));
        }
    }
    let count = scores.len();
    if count.is_multiple_of(2) {
        return Err(Error::new(format!("{count} lines are unfinished, so none is the middle one")));
    }
    let (_, (_, digits), _) = scores.select_nth_unstable(count / 2);
    Ok(Answer::new(digits.iter().fold(BigUint::ZERO, |score, &digit| score * 5_u8 + digit)))
}
