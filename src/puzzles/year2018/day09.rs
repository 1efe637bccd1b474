//! Marble mania: the highest score in a game on a growing ring.
//!
//! The ring is a queue that ends with the current marble. Every round of 23 turns takes 16 marbles
//! from its front and adds 37 to its back, in a fixed pattern. Once the queue is long enough for all
//! the rounds that are left, nothing more need be added.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use super::numbers::number_after;
use crate::puzzles::common::parse::only_line;

const MAX_MARBLES: usize = 100_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 9, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

struct Game {
    players: usize,
    last: usize,
}

fn parse(input: &str) -> Result<Game> {
    only_line(input, |line| {
        let players = number_after(line, "", 1, i64::MAX)? as usize;
        let last = line.integer_after("players; last marble is worth")?;
        line.expect("points").map(|()| Game { players, last })
    })
}

fn part1(game: &Game) -> Result<u64> {
    high_score(game.players, game.last)
}

fn part2(game: &Game) -> Result<u64> {
    high_score(game.players, game.last.saturating_mul(100))
}

fn high_score(players: usize, last: usize) -> Result<u64> {
    if last > MAX_MARBLES {
        return Err(Error::new(format!("the game is past the limit of {MAX_MARBLES} marbles")));
    }
    let rounds = last / 23;
    // The players who score take turns too.
    let scorers = if players.is_multiple_of(23) { players / 23 } else { players };
    let mut scores = vec![0; scorers.min(rounds)];
    let needed = 16 * rounds + 22;
    let (mut queue, mut back) = (vec![0_u32; needed + 44], 1);
    for (round, scorer) in (0..rounds).zip((0..scorers).cycle()) {
        let (front, played) = (16 * round, 23 * round as u32);
        if back < needed {
            for turn in 0..22 {
                queue[back + 2 * turn] = queue[front + turn];
                queue[back + 2 * turn + 1] = played + turn as u32 + 1;
            }
            // The 19th new marble closes the gap and is current. The six after it go to the front.
            queue[back + 36] = played + 19;
            back += 37;
        }
        let [removed, a, b, c] = [18, 19, 20, 21].map(|turn| queue[front + turn]);
        scores[scorer] += u64::from(played + 23 + removed);
        queue[front + 16..][..6].copy_from_slice(&[a, played + 20, b, played + 21, c, played + 22]);
    }
    Ok(scores.into_iter().max().unwrap_or(0))
}
