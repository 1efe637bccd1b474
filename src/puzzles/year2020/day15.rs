//! Rambunctious recitation: Van Eck's sequence from given first terms.
//!
//! No short cut is known, so every turn is played, with a table of when each number was last said.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use crate::puzzles::common::parse::{list, only_line};

const TURNS1: Param<usize> = Param::new("turns1", 2020);
const TURNS2: Param<usize> = Param::new("turns2", 30_000_000);
const MAX_TURNS: usize = 100_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2020, 15, parse)
        .param(TURNS1)
        .param(TURNS2)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<usize>> {
    only_line(input, list)
}

fn part1(start: &[usize], params: &Params) -> Result<usize> {
    term(start, params.get(&TURNS1))
}

fn part2(start: &[usize], params: &Params) -> Result<usize> {
    term(start, params.get(&TURNS2))
}

fn term(start: &[usize], turns: usize) -> Result<usize> {
    if !(1..=MAX_TURNS).contains(&turns) {
        return Err(Error::new(format!("the turns must be from 1 to {MAX_TURNS}")));
    }
    if let Some(&number) = start.get(turns - 1) {
        return Ok(number);
    }
    // Later terms are under `turns`, so a first term that is not needs no place in the table.
    let mut last_said = vec![0_u32; turns];
    for (turn, &number) in (1..).zip(start).filter(|&(_, &number)| number < turns) {
        last_said[number] = turn;
    }
    let mut number = after_start(start);
    for turn in start.len() as u32 + 1..turns as u32 {
        let before = std::mem::replace(&mut last_said[number], turn);
        number = if before == 0 { 0 } else { (turn - before) as usize };
    }
    Ok(number)
}

fn after_start(start: &[usize]) -> usize {
    let last = start[start.len() - 1];
    (1..start.len()).find(|age| start[start.len() - 1 - age] == last).unwrap_or(0)
}
