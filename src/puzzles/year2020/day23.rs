//! Crab cups: moving three cups at a time round a ring.
//!
//! The ring is a table of the cup that follows each, so a move changes three entries.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};

use crate::puzzles::common::parse::only_line;

const MOVES1: Param<u32> = Param::new("moves1", 100);
const CUPS: Param<u32> = Param::new("cups", 1_000_000);
const MOVES2: Param<u32> = Param::new("moves2", 10_000_000);
const MAX_CUPS: u32 = 10_000_000;
const MAX_MOVES: u32 = 100_000_000;

pub fn solution() -> impl Solution {
    let solver = Solver::new(2020, 23, parse).param(MOVES1).param(CUPS).param(MOVES2);
    solver.part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Vec<u32>> {
    only_line(input, |line| {
        let mut labels = Vec::new();
        for _ in 0..9 {
            labels.push(line.symbol("a new digit from 1 to 9", |byte| {
                char::from(byte).to_digit(10).filter(|label| *label > 0 && !labels.contains(label))
            })?);
        }
        Ok(labels)
    })
}

fn part1(labels: &[u32], params: &Params) -> Result<String> {
    let next = play(labels, 9, params.get(&MOVES1))?;
    let (mut text, mut cup) = (String::new(), next[1]);
    while cup != 1 {
        text += &cup.to_string();
        cup = next[cup as usize];
    }
    Ok(text)
}

fn part2(labels: &[u32], params: &Params) -> Result<u64> {
    Ok(product(&play(labels, params.get(&CUPS), params.get(&MOVES2))?))
}

fn product(next: &[u32]) -> u64 {
    u64::from(next[1]) * u64::from(next[next[1] as usize])
}

/// The cup after each, once the moves are made.
fn play(labels: &[u32], cups: u32, moves: u32) -> Result<Vec<u32>> {
    if !(9..=MAX_CUPS).contains(&cups) || moves > MAX_MOVES {
        let limits = format!("the limits are 9 to {MAX_CUPS} cups and {MAX_MOVES} moves");
        return Err(Error::new(limits));
    }
    let mut next = vec![0; cups as usize + 1];
    link(&mut next, labels);
    let mut current = labels[0];
    for _ in 0..moves {
        current = make_move(&mut next, current)[3];
    }
    Ok(next)
}

/// Makes a ring of the `labels` and all higher ones that `next` has room for.
fn link(next: &mut [u32], labels: &[u32]) {
    let cups = next.len() as u32 - 1;
    let mut last = if cups > 9 { cups } else { labels[8] };
    for cup in labels.iter().copied().chain(10..cups + 1) {
        (next[last as usize], last) = (cup, cup);
    }
}

/// Returns the three cups that move, and the next current one.
#[inline(always)]
fn make_move(next: &mut [u32], current: u32) -> [u32; 4] {
    let first = next[current as usize];
    let second = next[first as usize];
    let third = next[second as usize];
    let following = [first, second, third, next[third as usize]];
    put_back(next, current, following);
    following
}

#[inline(always)]
fn put_back(next: &mut [u32], current: u32, [first, second, third, after]: [u32; 4]) {
    let mut target = current;
    while target == current || target == first || target == second || target == third {
        target = if target == 1 { next.len() as u32 - 1 } else { target - 1 };
    }
    next[current as usize] = after;
    next[third as usize] = next[target as usize];
    next[target as usize] = first;
}
