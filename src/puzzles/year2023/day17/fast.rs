//! The same losses without a queue: whole rows are improved at once until nothing changes.
//!
//! One sweep down the rows settles every route that never goes up, a sweep back up those that turn
//! round once, and so on. A row is passed over unless one that leads to it has changed. Losses
//! saturate at 16 bits, and a city that is large or whose routes turn round too often is declined.

use std::ops::Range;

use advent_runner::Fast;
use advent_runner::toolkit::Grid;
use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::puzzles::common::bitset::aligned;
use crate::puzzles::common::vector::vectorised;

/// The loss of a cell outside the city, and of no route.
const FAR: u16 = u16::MAX;
const MAX_SIDE: usize = 1_000;
const MAX_SWEEPS: usize = 400;
const LANES: usize = 32;

pub fn solver() -> Fast<Grid<u8>> {
    let part1 = |city: &Grid<u8>| vectorised!(wide simd => least_loss::<_, 1, 3>(simd, city));
    let part2 = |city: &Grid<u8>| vectorised!(wide simd => least_loss::<_, 4, 10>(simd, city));
    Fast::parsed().part1(part1).part2(part2).on_request()
}

#[inline(always)]
fn least_loss<S: Simd, const MIN: usize, const MAX: usize>(
    simd: S,
    city: &Grid<u8>,
) -> Option<u16> {
    let (width, height) = (city.width(), city.height());
    if width.max(height) > MAX_SIDE {
        return None;
    }
    // Rows end with a cell outside, and have a longest run of such rows above and below them.
    let stride = (width + 1).next_multiple_of(LANES);
    let row = |y: usize| (MAX + y) * stride..(MAX + y + 1) * stride;
    let size = (height + 2 * MAX) * stride;
    let mut space = vec![FAR; 3 * size + LANES];
    let (losses, rest) = aligned(&mut space).split_at_mut(size);
    // The least loss so far with which an upright run ends at each cell, and a level one.
    let (upright, level) = rest.split_at_mut(size);
    for (y, cells) in city.rows().enumerate() {
        losses[row(y)].iter_mut().zip(cells).for_each(|(loss, &cell)| *loss = cell.into());
    }
    (upright[row(0).start], level[row(0).start]) = (0, 0);
    // For each row, the last sweep in which it improved.
    let mut changed = vec![0; height];
    for sweep in 1..MAX_SWEEPS {
        let (step, mut rows_unchanged) = ([-1, 1][sweep % 2] * stride as isize, 0);
        for passed in 0..height {
            let y = if step > 0 { passed } else { height - 1 - passed };
            let is_better = rows_unchanged < MAX
                && improve::<S, MIN, MAX>(simd, losses, level, upright, row(y), step);
            if is_better || (sweep, y) == (1, 0) {
                improve::<S, MIN, MAX>(simd, losses, upright, level, row(y), 1);
                improve::<S, MIN, MAX>(simd, losses, upright, level, row(y), -1);
                changed[y] = sweep;
            }
            rows_unchanged = if changed[y] + 1 >= sweep { 0 } else { rows_unchanged + 1 };
        }
        if !changed.contains(&sweep) {
            let goal = row(height - 1).start + width - 1;
            return Some(upright[goal].min(level[goal])).filter(|&loss| loss < FAR);
        }
    }
    None
}

/// Tries the runs of `step`s from `starts` into `row` of `ends`, and tells whether any was better.
#[inline(always)]
fn improve<S: Simd, const MIN: usize, const MAX: usize>(
    simd: S,
    losses: &[u16],
    starts: &[u16],
    ends: &mut [u16],
    row: Range<usize>,
    step: isize,
) -> bool {
    // Views of one length leave the loop over the row without bounds to check.
    let (mut gains, blocks) = (u16x32::splat(simd, 0), row.len() / LANES);
    let from = |behind: usize| row.start.wrapping_add_signed(-step * behind as isize);
    let (mut passed, mut origins) = ([&[][..]; MAX], [&[][..]; MAX]);
    for behind in 0..MAX {
        passed[behind] = &losses[from(behind)..].as_chunks().0[..blocks];
        origins[behind] = &starts[from(behind + 1)..].as_chunks().0[..blocks];
    }
    for (at, end) in (0..blocks).zip(ends[row].as_chunks_mut().0) {
        let mut loss = u16x32::splat(simd, FAR);
        for behind in (0..MAX).rev() {
            if behind + 1 >= MIN {
                loss = loss.min(u16x32::load_array_ref(simd, &origins[behind][at]));
            }
            loss = loss.saturating_add(u16x32::load_array_ref(simd, &passed[behind][at]));
        }
        let known = u16x32::load_array_ref(simd, end);
        gains |= known ^ known.min(loss);
        known.min(loss).store_array(end);
    }
    !gains.simd_eq(0).all_true()
}
