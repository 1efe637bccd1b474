//! Secret entrance: how often a dial of a hundred positions points at zero.
//!
//! Each whole lap meets zero once. What is left of a turn meets it if it reaches that far, unless
//! it starts there.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};

const POSITIONS: u64 = 100;
const START: u64 = 50;

pub fn solution() -> impl Solution {
    Solver::new(2025, 1, parse).part1(part1).part2(part2).cases(cases::ALL)
}

#[derive(Clone, Copy)]
struct Turn {
    is_left: bool,
    steps: u64,
}

impl Turn {
    fn apply(self, position: u64) -> u64 {
        let rest = self.steps % POSITIONS;
        let sum = position + if self.is_left { POSITIONS - rest } else { rest };
        if sum < POSITIONS { sum } else { sum - POSITIONS }
    }
}

fn parse(input: &str) -> Result<Vec<Turn>> {
    parse_lines(input, |line| {
        let is_left =
            line.symbol("`L` or `R`", |byte| matches!(byte, b'L' | b'R').then_some(byte == b'L'))?;
        Ok(Turn { is_left, steps: line.integer()? })
    })
}

fn part1(turns: &[Turn]) -> usize {
    let (mut position, mut zeros) = (START, 0);
    for turn in turns {
        position = turn.apply(position);
        zeros += usize::from(position == 0);
    }
    zeros
}

fn part2(turns: &[Turn]) -> u128 {
    let (mut position, mut zeros) = (START, 0);
    for turn in turns {
        let to_zero = if turn.is_left && position > 0 { position } else { POSITIONS - position };
        zeros += u128::from(turn.steps / POSITIONS + u64::from(turn.steps % POSITIONS >= to_zero));
        position = turn.apply(position);
    }
    zeros
}
