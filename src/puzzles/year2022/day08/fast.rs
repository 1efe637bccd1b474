//! All the trees of a row look the same way at once, a lane each, until every view is blocked.

use advent_runner::Fast;
use advent_runner::toolkit::Grid;
use fearless_simd::i8x32;
use fearless_simd::prelude::*;

use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
/// A view's length fits a lane.
const MAX_SIDE: usize = 127;
/// Taller than any tree, so it ends every view.
const EDGE: i8 = 10;

/// The trees that are visible from outside, and the best score.
type Survey = (u32, u32);

pub fn solver() -> Fast<Survey> {
    Fast::reading(|input| vectorised!(simd => survey(simd, &Grid::digits(input).ok()?)))
        .part1(|survey: &Survey| Some(survey.0))
        .part2(|survey: &Survey| Some(survey.1))
}

#[inline(always)]
fn survey<S: Simd>(simd: S, forest: &Grid<u8>) -> Option<Survey> {
    let (width, stride) = (forest.width(), (forest.width() + 1).next_multiple_of(LANES));
    (width.max(forest.height()) <= MAX_SIDE).then_some(())?;
    let mut heights = vec![EDGE; stride * (forest.height() + 2)];
    for (row, padded) in forest.rows().zip(heights.chunks_mut(stride).skip(1)) {
        padded.iter_mut().zip(row).for_each(|(to, &height)| *to = height as i8);
    }
    let (mut visible, mut scores) = (0, [0; LANES]);
    for start in (stride..heights.len() - stride).step_by(LANES) {
        let own = i8x32::from_slice(simd, &heights[start..start + LANES]);
        let (mut is_visible, mut products) = (own.simd_lt(0), [1; LANES]);
        for step in [1, -1, stride as isize, -(stride as isize)] {
            let (mut at, mut is_open, mut seen) = (start, own.simd_lt(EDGE), i8x32::splat(simd, 0));
            while is_open.any_true() {
                at = at.wrapping_add_signed(step);
                let other = i8x32::from_slice(simd, &heights[at..at + LANES]);
                let is_edge = other.simd_eq(EDGE);
                is_visible |= is_open & is_edge;
                // A comparison gives -1 where it holds.
                seen -= (is_open & !is_edge).to_vector();
                is_open &= other.simd_lt(own);
            }
            products.iter_mut().zip(seen.to_array()).for_each(|(all, seen)| *all *= seen as u32);
        }
        visible += is_visible.to_bitmask().count_ones();
        scores.iter_mut().zip(products).for_each(|(best, score)| *best = score.max(*best));
    }
    Some((visible, scores.into_iter().fold(0, u32::max)))
}
