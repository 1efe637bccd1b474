//! Four-dimensional adventure: the groups of points that short links join.
//!
//! Only 128 places are within reach of a point, so a search looks those up instead of measuring
//! every pair. A point is packed into one number, which makes a step an addition.

mod cases;
mod fast;

use advent_runner::{Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashSet;

use super::numbers::number_after;
use crate::puzzles::common::parse::some_lines;

const REACH: i64 = 3;
/// This leaves each coordinate room for a step within its 32 bits.
const MAX_COORDINATE: i64 = 2_147_483_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 25, parse).part1(part1).fast(fast::solver()).cases(cases::ALL)
}

fn pack(coordinates: [i64; 4]) -> i128 {
    coordinates.iter().fold(0, |packed, &next| (packed << 32) + i128::from(next))
}

fn parse(input: &str) -> Result<Vec<i128>> {
    some_lines(input, "a point", |line| {
        let mut after = |literal| number_after(line, literal, -MAX_COORDINATE, MAX_COORDINATE);
        Ok(pack([after("")?, after(",")?, after(",")?, after(",")?]))
    })
}

fn part1(points: &[i128]) -> usize {
    let (side, mut steps) = (2 * REACH + 1, Vec::new());
    for index in 0..side.pow(4) {
        let step = [0, 1, 2, 3].map(|axis| index / side.pow(axis) % side - REACH);
        if (1..=REACH).contains(&step.iter().map(|along| along.abs()).sum()) {
            steps.push(pack(step));
        }
    }
    let (mut unseen, mut groups) = (FxHashSet::from_iter(points.iter().copied()), 0);
    for start in points {
        if unseen.remove(start) {
            let linked = |at: &i128| -> Vec<i128> {
                steps.iter().map(|step| at + step).filter(|next| unseen.remove(next)).collect()
            };
            bfs_reach(*start, linked).for_each(drop);
            groups += 1;
        }
    }
    groups
}
