//! The ideal stocking stuffer: the first number whose hash after a key begins with zeros.
//!
//! There is no way but to try them all, so the cores share the numbers.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use crate::puzzles::common::md5::{Hits, hits, mine};
use crate::puzzles::common::parse::only_line;

const ZEROS1: Param<u32> = Param::new("zeros1", 5);
const ZEROS2: Param<u32> = Param::new("zeros2", 6);
const MAX_ZEROS: u32 = 7;
const MAX_KEY: usize = 1000;

pub fn solution() -> impl Solution {
    Solver::new(2015, 4, parse)
        .param(ZEROS1)
        .param(ZEROS2)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

fn parse(input: &str) -> Result<&str> {
    let key = only_line(input, |line| line.run("a key", |byte| byte.is_ascii_graphic()))?;
    if key.len() > MAX_KEY {
        return Err(Error::at(key, format!("the key is past the limit of {MAX_KEY} characters")));
    }
    Ok(key)
}

fn part1(key: &str, params: &Params) -> Result<usize> {
    first_number(key, params.get(&ZEROS1), hits)
}

fn part2(key: &str, params: &Params) -> Result<usize> {
    first_number(key, params.get(&ZEROS2), hits)
}

fn first_number(key: &str, zeros: u32, hits: Hits) -> Result<usize> {
    if zeros > MAX_ZEROS {
        return Err(Error::new(format!("{zeros} zeros are past the limit of {MAX_ZEROS}")));
    }
    mine(key, zeros, hits, |number, _| (number > 0).then_some(number))
}
