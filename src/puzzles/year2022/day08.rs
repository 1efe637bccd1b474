//! Treetop tree house: trees seen from outside, and the best view from one.
//!
//! Sweeping the forest a row at a time, each column remembers the tallest tree so far (part one), or
//! for each height how far back the view reaches (part two). Columns do not depend on each other, which
//! `lanes` makes use of. Looking east and west is the same sweep on the transposed forest.

mod generate;
mod lanes;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Result, Solution, Solver};

use crate::puzzles::common::transpose::transpose;

pub fn solution() -> impl Solution {
    Solver::new(2022, 8, parse)
        .part1(part1)
        .part2(lanes::part2)
        .variant(Part::Two, "plain", part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "a digit", |byte| byte.is_ascii_digit().then(|| byte - b'0'))
}

/// The rows from the top down, or from the bottom up.
fn sweep(rows: usize, is_upward: bool) -> impl Iterator<Item = usize> {
    (0..rows).map(move |step| if is_upward { rows - 1 - step } else { step })
}

/// A one for each tree that can be seen from above or from below.
fn visible(trees: &[u8], width: usize) -> Vec<u8> {
    let mut visible = vec![0; trees.len()];
    for is_upward in [false, true] {
        let mut needed = vec![0; width];
        for y in sweep(trees.len() / width, is_upward) {
            let (trees, visible) =
                (&trees[y * width..][..width], &mut visible[y * width..][..width]);
            for x in 0..width {
                visible[x] |= u8::from(trees[x] >= needed[x]);
                needed[x] = needed[x].max(trees[x] + 1);
            }
        }
    }
    visible
}

fn part1(forest: &Grid<u8>) -> usize {
    let (trees, width, height) = (forest.cells(), forest.width(), forest.height());
    let across = transpose(&visible(&transpose(trees, width), height), height);
    visible(trees, width).iter().zip(&across).map(|(a, b)| usize::from(a | b)).sum()
}

/// For each tree, its view up times its view down.
fn views(trees: &[u8], width: usize) -> Vec<u64> {
    let mut products = vec![1; trees.len()];
    for is_upward in [false, true] {
        // For each column and height, the last step with a tree at least that tall.
        let mut blockers = vec![[0; 10]; width];
        for (step, y) in sweep(trees.len() / width, is_upward).enumerate() {
            for (x, blockers) in blockers.iter_mut().enumerate() {
                let tree = usize::from(trees[y * width + x]);
                products[y * width + x] *= (step - blockers[tree]) as u64;
                blockers[..=tree].fill(step);
            }
        }
    }
    products
}

fn part2(forest: &Grid<u8>) -> Option<u64> {
    let (trees, width, height) = (forest.cells(), forest.width(), forest.height());
    let (upright, across) = (views(trees, width), views(&transpose(trees, width), height));
    (0..trees.len()).map(|tree| upright[tree] * across[tree % width * height + tree / width]).max()
}
