//! Garden groups: the price of fencing each region, by its perimeter or by its sides.
//!
//! A region has as many sides as corners, and a cell's fences and corners can both be told from the
//! cells around it. So one flood fill for each region sums all that is needed.

mod dense;
mod generate;
mod promises;
mod runs;

use advent_runner::{Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, claim_neighbours, parse_map};

pub fn solution() -> impl Solution {
    Solver::new(2024, 12, parse)
        .part1(|garden: &Bordered| price(garden, fences))
        .part2(|garden: &Bordered| price(garden, corners))
        .variant(Part::One, "dense", |garden: &Bordered| dense::price(garden, fences))
        .variant(Part::Two, "dense", |garden: &Bordered| dense::price(garden, corners))
        .variant(Part::One, "runs", |garden: &Bordered| runs::price(garden, Part::One))
        .variant(Part::Two, "runs", |garden: &Bordered| runs::price(garden, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
}

/// A cell's share of the length of its region's fence.
type Measure = fn(&Bordered, usize) -> u64;

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "a letter", &[*b"AZ", *b"az"], OUTSIDE)
}

fn fences(garden: &Bordered, at: usize) -> u64 {
    let cells = &garden.cells[..];
    let fence = |next: usize| (cells[next] != cells[at]) as u64;
    let [right, down, left, up] = garden.neighbours(at);
    fence(right) + fence(down) + fence(left) + fence(up)
}

fn corners(garden: &Bordered, at: usize) -> u64 {
    let (cells, plant) = (&garden.cells[..], garden.cells[at]);
    let corner = |a: usize, b: usize| match (cells[a] == plant, cells[b] == plant) {
        (false, false) => 1,
        (true, true) => (cells[a + b - at] != plant) as u64,
        _ => 0,
    };
    let [right, down, left, up] = garden.neighbours(at);
    corner(right, down) + corner(down, left) + corner(left, up) + corner(up, right)
}

fn price(garden: &Bordered, measure: Measure) -> u64 {
    // A cell is wiped as it is handed to the search, which then never has to look it up again.
    let (unseen, mut total) = (&mut garden.cells.clone()[..], 0);
    for start in 0..unseen.len() {
        let plant = std::mem::replace(&mut unseen[start], OUTSIDE);
        if plant == OUTSIDE {
            continue;
        }
        let region = bfs_reach(start, |&at| claim_neighbours(garden, unseen, at, plant, OUTSIDE));
        let (area, length) =
            region.fold((0, 0), |(area, length), at| (area + 1, length + measure(garden, at)));
        total += area * length;
    }
    total
}
