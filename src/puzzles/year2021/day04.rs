//! Giant squid: the first and the last bingo board to win.
//!
//! Nothing is played. With each number replaced by the turn on which it is drawn, a line is complete
//! at its greatest turn, and a board wins at the least of those.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use crate::puzzles::common::parse::list;

pub fn solution() -> impl Solution {
    Solver::new(2021, 4, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

const SIDE: usize = 5;
const NEVER: usize = usize::MAX;

type Board = [u32; SIDE * SIDE];

struct Game {
    draws: Vec<u32>,
    boards: Vec<Board>,
}

struct Win {
    turn: usize,
    score: u128,
}

fn parse(input: &str) -> Result<Game> {
    let mut scanner = Scanner::new(input.trim_ascii_start());
    let (draws, mut boards) = (list(&mut scanner)?, Vec::new());
    scanner.end_line()?;
    while !scanner.is_done() {
        let mut board = Board::default();
        for row in board.chunks_mut(SIDE) {
            for number in row {
                *number = scanner.integer()?;
            }
            scanner.end_line()?;
        }
        if !scanner.at_line_end() {
            return Err(scanner.expected("a blank line after a board's five rows"));
        }
        boards.push(board);
    }
    if boards.is_empty() { Err(scanner.expected("a board")) } else { Ok(Game { draws, boards }) }
}

/// How each board that ever wins does so.
fn wins(Game { draws, boards }: &Game) -> Vec<Win> {
    // In reverse, so that the first turn of a number that is drawn twice stays.
    let turn_of: FxHashMap<u32, usize> = draws.iter().copied().zip(0..draws.len()).rev().collect();
    let win = |board: &Board| {
        let turns = board.map(|number| turn_of.get(&number).copied().unwrap_or(NEVER));
        let mut lines = [0; 2 * SIDE];
        for (cell, &turn) in turns.iter().enumerate() {
            for line in [cell / SIDE, SIDE + cell % SIDE] {
                lines[line] = lines[line].max(turn);
            }
        }
        let turn = lines.into_iter().min()?;
        let undrawn = board.iter().zip(turns).filter(|&(_, drawn)| drawn > turn);
        let sum: u128 = undrawn.map(|(&number, _)| u128::from(number)).sum();
        Some(Win { turn, score: sum * u128::from(*draws.get(turn)?) })
    };
    boards.iter().filter_map(win).collect()
}

/// The score of the `winner` among `wins`, unless a tie for its `place` leaves that in doubt.
fn score(wins: &[Win], winner: Option<&Win>, place: &str) -> Result<u128> {
    let winner = winner.ok_or_else(|| Error::new("no board ever wins"))?;
    if wins.iter().any(|win| win.turn == winner.turn && win.score != winner.score) {
        return Err(Error::new(format!("boards with different scores tie for {place} place")));
    }
    Ok(winner.score)
}

fn part1(game: &Game) -> Result<u128> {
    let wins = wins(game);
    score(&wins, wins.iter().min_by_key(|win| win.turn), "first")
}

fn part2(game: &Game) -> Result<u128> {
    let wins = wins(game);
    score(&wins, wins.iter().max_by_key(|win| win.turn), "last")
}
