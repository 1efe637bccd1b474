//! Garden groups: the price of fencing each region, by its perimeter or by its sides.
//!
//! A region has as many sides as corners, and a cell's fences and corners can both be told from the
//! cells around it. So one flood fill for each region sums all that is needed.

mod cases;
mod fast;

use advent_runner::{Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, claim_neighbours, parse_map};

pub fn solution() -> impl Solution {
    Solver::new(2024, 12, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "a letter", &[*b"AZ", *b"az"], OUTSIDE)
}

fn part1(garden: &Bordered) -> usize {
    let cells = &garden.cells;
    price(garden, |at| garden.neighbours(at).iter().filter(|&&to| cells[to] != cells[at]).count())
}

fn part2(garden: &Bordered) -> usize {
    price(garden, |at| {
        let is_same = |other: usize| garden.cells[other] == garden.cells[at];
        // An outer corner has other plants on both sides, and an inner one only diagonally.
        let is_corner = |&way: &usize| {
            let (a, b) = (garden.step(at, way), garden.step(at, (way + 1) % 4));
            if is_same(a) { is_same(b) && !is_same(a + b - at) } else { !is_same(b) }
        };
        (0..4).filter(is_corner).count()
    })
}

/// `share` gives a cell's part of the length of its region's fence.
fn price(garden: &Bordered, share: impl Fn(usize) -> usize) -> usize {
    let (mut left, mut total) = (garden.cells.clone(), 0);
    for start in 0..left.len() {
        let plant = std::mem::replace(&mut left[start], OUTSIDE);
        if plant != OUTSIDE {
            let onward = |&at: &usize| claim_neighbours(garden, &mut left, at, plant, OUTSIDE);
            let region: Vec<usize> = bfs_reach(start, onward).collect();
            total += region.len() * region.into_iter().map(&share).sum::<usize>();
        }
    }
    total
}
