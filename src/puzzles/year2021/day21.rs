//! Dirac dice: a race around a ring, with a counting die and with one that splits the universe.
//!
//! The players do not affect each other. So for each alone, part two counts the branches that finish on
//! each turn and those that play on; a win pairs one's finishes with the other's unfinished branches.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

pub fn solution() -> impl Solution {
    Solver::new(2021, 21, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const SQUARES: usize = 10;
const GOAL: usize = 21;
/// Each sum of three rolls, with the number of branches that have it.
const ROLLS: [(usize, u64); 7] = [(3, 1), (4, 3), (5, 6), (6, 7), (7, 6), (8, 3), (9, 1)];

/// The starting squares, counted from zero.
fn parse(input: &str) -> Result<[usize; 2]> {
    let mut scanner = Scanner::new(input);
    let mut start = |player| {
        scanner.is_done();
        scanner.expect(player)?;
        scanner.expect("starting position:")?;
        match (scanner.rest(), scanner.integer()?) {
            (_, square @ 1..=10_i64) => scanner.end_line().map(|()| square as usize - 1),
            (source, _) => Err(Error::at(source, "expected a square from 1 to 10")),
        }
    };
    let starts = [start("Player 1")?, start("Player 2")?];
    if scanner.is_done() { Ok(starts) } else { Err(scanner.expected("only two players")) }
}

fn part1(starts: &[usize; 2]) -> usize {
    let (mut squares, mut scores, mut rolls) = (*starts, [0; 2], 0);
    loop {
        let player = rolls % 2;
        // The die's return from 100 to 1 is a whole number of laps, so it can count on instead.
        squares[player] = (squares[player] + 3 * rolls + 6) % SQUARES;
        scores[player] += squares[player] + 1;
        rolls += 3;
        if scores[player] >= 1000 {
            return scores[1 - player] * rolls;
        }
    }
}

/// For each turn from 0, how many of one player's branches finish on it, and how many play on.
fn turns(start: usize) -> Vec<(u64, u64)> {
    let (mut counts, mut turns) = ([[0; SQUARES]; GOAL], vec![(0, 1)]);
    counts[0][start] = 1;
    while turns[turns.len() - 1].1 > 0 {
        let (mut next, mut finished) = ([[0; SQUARES]; GOAL], 0);
        let states = (0..GOAL).cartesian_product(0..SQUARES);
        for (score, from) in states.filter(|&(score, from)| counts[score][from] > 0) {
            for (roll, ways) in ROLLS {
                let (to, branches) = ((from + roll) % SQUARES, counts[score][from] * ways);
                match next.get_mut(score + to + 1) {
                    Some(squares) => squares[to] += branches,
                    None => finished += branches,
                }
            }
        }
        counts = next;
        turns.push((finished, counts.as_flattened().iter().sum()));
    }
    turns
}

fn part2(starts: &[usize; 2]) -> u64 {
    let [first, second] = starts.map(turns);
    let wins = |winner: &[(u64, u64)], loser: &[(u64, u64)]| -> u64 {
        winner.iter().zip(loser).map(|((finished, _), (_, playing))| finished * playing).sum()
    };
    wins(&first[1..], &second).max(wins(&second, &first))
}
