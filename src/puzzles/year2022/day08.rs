//! Treetop tree house: trees seen from outside, and the best view from one.
//!
//! Sweeping the forest a row at a time, each column remembers the tallest tree so far (part one), or
//! for each height how far back the view reaches (part two). Columns do not depend on each other, so
//! the sweeps vectorise. Looking east and west is the same sweep on the transposed forest.

mod generate;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Result, Solution, Solver};
use fearless_simd::prelude::{Select, SimdBase};
use fearless_simd::{Simd, i32x16};
use itertools::izip;

use crate::puzzles::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2022, 8, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "a digit", |byte| byte.is_ascii_digit().then(|| byte - b'0'))
}

fn transpose<T: Copy + Default>(cells: &[T], width: usize) -> Vec<T> {
    let mut turned = vec![T::default(); cells.len()];
    for (x, column) in turned.chunks_exact_mut(cells.len() / width).enumerate() {
        column.iter_mut().zip(cells.chunks_exact(width)).for_each(|(cell, row)| *cell = row[x]);
    }
    turned
}

/// Rows of trees, each beside a value for every tree in it.
type Rows<'a, 'b, T> = &'a mut dyn Iterator<Item = (&'b [u8], &'b mut [T])>;

/// Lets `sweep` update a value for each tree, once from each of the four sides.
fn from_every_side<T: Copy + Default>(
    forest: &Grid<u8>,
    initial: T,
    sweep: impl Fn(Rows<T>, usize),
) -> Vec<T> {
    let (mut values, turned) =
        (vec![initial; forest.cells().len()], transpose(forest.cells(), forest.width()));
    for (side, (trees, width)) in
        [(forest.cells(), forest.width()), (&turned, forest.height())].into_iter().enumerate()
    {
        if side == 1 {
            values = transpose(&values, forest.width());
        }
        sweep(&mut trees.chunks_exact(width).zip(values.chunks_exact_mut(width)), width);
        sweep(&mut trees.chunks_exact(width).zip(values.chunks_exact_mut(width)).rev(), width);
    }
    values
}

fn part1(forest: &Grid<u8>) -> usize {
    let visible = from_every_side(forest, false, |rows, width| {
        let mut needed = vec![0; width];
        for (trees, visible) in rows {
            for (&tree, visible, needed) in izip!(trees, visible, &mut needed) {
                *visible |= tree >= *needed;
                *needed = (tree + 1).max(*needed);
            }
        }
    });
    visible.into_iter().filter(|&is_visible| is_visible).count()
}

fn part2(forest: &Grid<u8>) -> Option<u64> {
    let scores = from_every_side(
        forest,
        1,
        |rows, width| vectorised!(simd => multiply_by_views(simd, rows, width)),
    );
    scores.into_iter().max()
}

#[inline(always)]
fn multiply_by_views<S: Simd>(simd: S, rows: Rows<u64>, width: usize) {
    let heights = i32x16::from_fn(simd, |height| height as i32);
    // For each column and height, the last row with a tree at least that tall.
    let mut blockers = vec![[0; 16]; width];
    for ((trees, scores), y) in rows.zip(0..) {
        for (&tree, score, blockers) in izip!(trees, scores, &mut blockers) {
            *score *= (y - blockers[usize::from(tree)]) as u64;
            let sees_over = heights.simd_gt(i32::from(tree));
            sees_over
                .select(i32x16::load_array_ref(simd, blockers), i32x16::splat(simd, y))
                .store_array(blockers);
        }
    }
}
