//! The views of sixty-four trees at once.
//!
//! Going down a band of columns, there is a vector for each height: how far up a tree of that height
//! would see in each column. A row picks its own views from those, and then ends the views of all
//! heights that it blocks. A view is a byte, and a forest with a longer one goes to the plain form.

use advent_runner::toolkit::Grid;
use fearless_simd::prelude::{Select, SimdBase, SimdInt};
use fearless_simd::{Simd, u8x64};

use super::transpose;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 64;

pub fn part2(forest: &Grid<u8>) -> Option<u64> {
    let (width, height) = (forest.width(), forest.height());
    let [up, down] = views(forest.cells().to_vec(), width);
    let [left, right] =
        views(transpose(forest.cells(), width), height).map(|views| transpose(&views, height));
    match vectorised!(_ => best_score(&up, &down, &left, &right)) {
        Some(best) => Some(best.into()),
        None => super::part2(forest),
    }
}

/// `None` if a view may have been cut short.
#[inline(always)]
fn best_score(up: &[u8], down: &[u8], left: &[u8], right: &[u8]) -> Option<u32> {
    let (down, left, right) = (&down[..up.len()], &left[..up.len()], &right[..up.len()]);
    let (mut best, mut longest) = (0, 0);
    for tree in 0..up.len() {
        let (up, down, left, right) = (up[tree], down[tree], left[tree], right[tree]);
        let (upright, across) =
            (u16::from(up) * u16::from(down), u16::from(left) * u16::from(right));
        best = best.max(u32::from(upright) * u32::from(across));
        longest = longest.max(up.max(down).max(left.max(right)));
    }
    (longest < u8::MAX).then_some(best)
}

/// How far each tree sees toward the first row, and toward the last.
fn views(mut trees: Vec<u8>, width: usize) -> [Vec<u8>; 2] {
    let count = trees.len();
    trees.resize(count + LANES, 0);
    [false, true].map(|from_last| {
        let mut seen = vec![0; trees.len()];
        for left in (0..width).step_by(LANES) {
            vectorised!(simd => look_back(simd, &trees, &mut seen, (width, left), from_last));
        }
        seen.truncate(count);
        seen
    })
}

/// Does the band that starts at column `left`. Both slices have a spare vector at their end.
#[inline(always)]
fn look_back<S: Simd>(
    simd: S,
    trees: &[u8],
    seen: &mut [u8],
    (width, left): (usize, usize),
    from_last: bool,
) {
    let (rows, one) = ((trees.len() - LANES) / width, u8x64::splat(simd, 1));
    let exists = u8x64::from_fn(simd, |lane| lane as u8).simd_lt(LANES.min(width - left) as u8);
    let mut by_height = [u8x64::splat(simd, 0); 10];
    for step in 0..rows {
        let start = left + width * if from_last { rows - 1 - step } else { step };
        let (trees, mut own) = (u8x64::from_slice(simd, &trees[start..][..LANES]), one);
        for (height, view) in by_height.iter_mut().enumerate() {
            let blocks = trees.simd_ge(height as u8);
            (own, *view) =
                (blocks.select(*view, own), blocks.select(one, view.saturating_add(one)));
        }
        let seen = &mut seen[start..][..LANES];
        exists.select(own, u8x64::from_slice(simd, seen)).store_slice(seen);
    }
}
