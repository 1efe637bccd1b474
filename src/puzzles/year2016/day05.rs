//! How about a nice game of chess: a password from the hashes that begin with zeros.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use super::keys;
use crate::puzzles::common::md5::{Hits, digit, hits, mine};

const ZEROS: Param<u32> = Param::new("zeros", 5);
const MAX_ZEROS: u32 = 6;
const LENGTH: usize = 8;

pub fn solution() -> impl Solution {
    let solver = Solver::new(2016, 5, keys::parse).param(ZEROS);
    solver.part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn zeros(params: &Params) -> Result<u32> {
    let zeros = Some(params.get(&ZEROS)).filter(|&zeros| zeros <= MAX_ZEROS);
    zeros.ok_or_else(|| Error::new(format!("`zeros` is past the limit of {MAX_ZEROS}")))
}

fn part1(key: &str, params: &Params) -> Result<String> {
    in_order(key, params, hits)
}

fn part2(key: &str, params: &Params) -> Result<String> {
    by_place(key, params, hits)
}

fn in_order(key: &str, params: &Params, hits: Hits) -> Result<String> {
    let (zeros, mut password) = (zeros(params)?, String::new());
    mine(key, zeros, hits, |_, hash| {
        password.extend(char::from_digit(digit(hash, zeros).into(), 16));
        (password.len() == LENGTH).then(|| password.clone())
    })
}

fn by_place(key: &str, params: &Params, hits: Hits) -> Result<String> {
    let (zeros, mut password) = (zeros(params)?, [None; LENGTH]);
    mine(key, zeros, hits, |_, hash| {
        if let Some(place @ None) = password.get_mut(usize::from(digit(hash, zeros))) {
            *place = char::from_digit(digit(hash, zeros + 1).into(), 16);
        }
        password.into_iter().collect()
    })
}
