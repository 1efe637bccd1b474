//! Printing department: the rolls with fewer than four others around them, removed over and over.
//!
//! Each roll keeps a count of its neighbours. A removal lowers the counts around it, and a count
//! that falls to three puts its roll in the next round, so no round looks at the whole floor.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;

/// A roll with this many neighbours cannot be reached.
const CROWDED: u8 = 4;

pub fn solution() -> impl Solution {
    Solver::new(2025, 4, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

/// A roll is 1 and bare floor is 0.
fn parse(input: &str) -> Result<Grid<u8>> {
    let cell = |byte| matches!(byte, b'@' | b'.').then_some(u8::from(byte == b'@'));
    Grid::parse(input, "`@` or `.`", cell)
}

fn part1(rolls: &Grid<u8>) -> usize {
    rounds(&Bordered::new(rolls, 0)).next().map_or(0, |round| round.len())
}

fn part2(rolls: &Grid<u8>) -> usize {
    rounds(&Bordered::new(rolls, 0)).map(|round| round.len()).sum()
}

/// The rolls that each round removes.
fn rounds(floor: &Bordered) -> impl Iterator<Item = Vec<usize>> {
    let around = |at: usize| {
        let (up, down) = (at - floor.stride, at + floor.stride);
        [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1]
    };
    let mut counts = vec![0_u8; floor.cells.len()];
    let mut free = Vec::from_iter((0..counts.len()).filter(|&at| floor.cells[at] == 1));
    free.iter().for_each(|&at| counts[at] = around(at).map(|next| floor.cells[next]).iter().sum());
    free.retain(|&at| counts[at] < CROWDED);
    std::iter::from_fn(move || {
        let round = std::mem::take(&mut free);
        for next in round.iter().flat_map(|&at| around(at)) {
            if counts[next] == CROWDED {
                free.push(next);
            }
            counts[next] = counts[next].saturating_sub(1);
        }
        (!round.is_empty()).then_some(round)
    })
}
