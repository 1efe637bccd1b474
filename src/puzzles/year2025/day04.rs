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
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .picture(picture::draw)
        .fast(fast::solver())
}

/// A roll is 1 and bare floor is 0.
fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "`@` or `.`", |byte| {
        matches!(byte, b'@' | b'.').then_some((byte == b'@') as u8)
    })
}

struct Floor {
    map: Bordered,
    /// The number of neighbours of each crowded roll. Every other cell is below `CROWDED`.
    counts: Vec<u8>,
    /// The rolls that the next round removes.
    free: Vec<usize>,
}

impl Floor {
    fn new(rolls: &Grid<u8>) -> Self {
        let map = Bordered::new(rolls, 0);
        let (cells, stride) = (&map.cells[..], map.stride);
        let (mut counts, mut free) = (vec![0; cells.len()], Vec::new());
        let three = |at: usize| cells[at - 1] + cells[at] + cells[at + 1];
        for at in (0..cells.len()).filter(|&at| cells[at] == 1) {
            let count = three(at - stride) + three(at) + three(at + stride) - 1;
            counts[at] = count;
            if count < CROWDED {
                free.push(at);
            }
        }
        Self { map, counts, free }
    }

    fn remove_free(&mut self) {
        let counts = &mut self.counts[..];
        for at in std::mem::take(&mut self.free) {
            let (up, down) = (at - self.map.stride, at + self.map.stride);
            for &next in &[up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1] {
                if counts[next] == CROWDED {
                    self.free.push(next);
                }
                counts[next] = counts[next].saturating_sub(1);
            }
        }
    }
}

fn part1(rolls: &Grid<u8>) -> usize {
    Floor::new(rolls).free.len()
}

fn part2(rolls: &Grid<u8>) -> usize {
    let (mut floor, mut removed) = (Floor::new(rolls), 0);
    while !floor.free.is_empty() {
        removed += floor.free.len();
        floor.remove_free();
    }
    removed
}
