//! Treetop tree house: trees seen from outside, and the best view from one.
//!
//! Both parts walk each row and column from both ends. Part one remembers the tallest tree so far,
//! and part two remembers for each height how far back a tree of that height would see.

mod cases;
mod fast;

use advent_runner::toolkit::Grid;
use advent_runner::{Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 8, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::digits(input)
}

/// The index of the first tree, what a step adds to it, and the number of trees.
type Walk = (isize, isize, isize);

/// Each row and column in both directions, as the indexes of its trees.
fn walks(forest: &Grid<u8>) -> impl Iterator<Item = impl Iterator<Item = usize>> {
    let (width, height) = (forest.width() as isize, forest.height() as isize);
    let rows = (0..height).map(move |y| (y * width, 1, width));
    let columns = (0..width).map(move |x| (x, width, height));
    let both_ways = |(first, step, length): Walk| {
        [(first, step, length), (first + (length - 1) * step, -step, length)]
    };
    let trees = |(first, step, length): Walk| (0..length).map(move |n| (first + n * step) as usize);
    rows.chain(columns).flat_map(both_ways).map(trees)
}

fn part1(forest: &Grid<u8>) -> usize {
    let (heights, mut is_visible) = (forest.cells(), vec![false; forest.cells().len()]);
    for walk in walks(forest) {
        let mut needed = 0;
        for tree in walk {
            is_visible[tree] |= heights[tree] >= needed;
            needed = needed.max(heights[tree] + 1);
            if needed > 9 {
                break;
            }
        }
    }
    is_visible.into_iter().filter(|&is_visible| is_visible).count()
}

fn part2(forest: &Grid<u8>) -> Option<u64> {
    let (heights, mut scores) = (forest.cells(), vec![1; forest.cells().len()]);
    for walk in walks(forest) {
        // For each height, the last step with a tree at least that tall.
        let mut blockers = [0_u32; 20];
        for (tree, step) in walk.zip(0..) {
            // The tallest height is first, so this tree blocks the ten entries from its own on.
            let own = usize::from(9 - heights[tree]);
            scores[tree] *= u64::from(step - blockers[own]);
            blockers[own..own + 10].fill(step);
        }
    }
    scores.into_iter().max()
}
