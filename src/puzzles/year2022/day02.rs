//! Rock, paper, scissors: the score of a strategy guide.
//!
//! With shapes numbered 0 to 2, each beats the one before it, so outcomes are differences modulo 3.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// The two letters of a line, each as 0, 1 or 2.
type Round = (u8, u8);

fn parse(input: &str) -> Result<Vec<Round>> {
    let among_three =
        |first: u8| move |letter: u8| Some(letter.wrapping_sub(first)).filter(|&index| index < 3);
    parse_lines(input, |line| {
        let theirs = line.symbol("`A`, `B` or `C`", among_three(b'A'))?;
        Ok((theirs, line.symbol("`X`, `Y` or `Z`", among_three(b'X'))?))
    })
}

/// An outcome is 0 for a loss, 1 for a draw and 2 for a win.
fn score(shape: u8, outcome: u8) -> u64 {
    (1 + shape + 3 * outcome).into()
}

fn part1(rounds: &[Round]) -> u64 {
    rounds.iter().map(|&(theirs, mine)| score(mine, (4 + mine - theirs) % 3)).sum()
}

fn part2(rounds: &[Round]) -> u64 {
    rounds.iter().map(|&(theirs, outcome)| score((2 + theirs + outcome) % 3, outcome)).sum()
}
