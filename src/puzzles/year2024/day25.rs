//! Code chronicle: the pairs of a lock and a key that do not overlap.
//!
//! A picture is the set of its filled cells, so two fit if they have none in common. There are few
//! shapes, so counting like pictures together bounds the pairs to try.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

const WIDTH: usize = 5;
const HEIGHT: usize = 7;

pub fn solution() -> impl Solution {
    Solver::new(2024, 25, parse).part1(part1).cases(cases::ALL)
}

/// The locks and the keys. Each has a bit for each cell, with the top row highest.
fn parse(input: &str) -> Result<(Vec<u64>, Vec<u64>)> {
    let (mut text, mut locks, mut keys) = (Scanner::new(input), Vec::new(), Vec::new());
    while !text.is_done() {
        let (source, mut filled) = (text.rest(), 0);
        for _ in 0..HEIGHT {
            let row = text.run("`#` or `.`", |byte| byte == b'#' || byte == b'.')?;
            text.end_line()?;
            if row.len() != WIDTH {
                return Err(Error::at(row, format!("expected a row of {WIDTH} cells")));
            }
            filled = row.bytes().fold(filled, |cells, cell| cells << 1 | u64::from(cell == b'#'));
        }
        if !text.at_line_end() {
            return Err(text.expected(format_args!("a blank line after {HEIGHT} rows")));
        }
        // In a lock no filled cell has an empty one above it, and in a key none has one below.
        let empty = !filled & ((1 << (WIDTH * HEIGHT)) - 1);
        if empty >> (WIDTH * (HEIGHT - 1)) == 0 && filled << WIDTH & empty == 0 {
            locks.push(filled);
        } else if empty.is_multiple_of(1 << WIDTH) && filled >> WIDTH & empty == 0 {
            keys.push(filled);
        } else {
            return Err(Error::at(source, "this picture is neither a lock nor a key"));
        }
    }
    Ok((locks, keys))
}

fn part1((locks, keys): &(Vec<u64>, Vec<u64>)) -> usize {
    let keys: Vec<_> = keys.iter().copied().sorted_unstable().dedup_with_count().collect();
    let fits = |lock| keys.iter().map(move |&(count, key)| count * usize::from(key & lock == 0));
    let locks = locks.iter().copied().sorted_unstable().dedup_with_count();
    locks.map(|(count, lock)| count * fits(lock).sum::<usize>()).sum()
}
