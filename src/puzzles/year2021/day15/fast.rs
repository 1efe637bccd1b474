//! The same totals without a queue, a whole diagonal of the cave at a time.
//!
//! Every step leads from one rising diagonal to the next or to the one before, so all the cells of a
//! diagonal can be improved at once. Whenever a diagonal improves the one before it, the sweep turns
//! back, and when it has passed the last, no step improves anything. Best routes seldom go far back,
//! so only the latest diagonals are kept. A maze is declined.

use std::ops::Range;

use advent_runner::Fast;
use advent_runner::toolkit::Grid;
use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::cave;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
/// How many diagonals are kept.
const WINDOW: usize = 32;
/// How often the sweep may turn back, on average for a diagonal.
const MAX_TURNS: usize = 16;
/// The risk off the cave, and the total of a cell that no route has reached.
const FAR: u16 = u16::MAX;

pub fn solver() -> Fast<Grid<u8>> {
    Fast::parsed()
        .part1(|map: &Grid<u8>| vectorised!(simd => least_risk(simd, &cave(map, 1).ok()?)))
        .part2(|map: &Grid<u8>| vectorised!(simd => least_risk(simd, &cave(map, 5).ok()?)))
        .on_request()
}

#[inline(always)]
fn least_risk<S: Simd>(simd: S, cave: &Grid<u8>) -> Option<u16> {
    let (width, height) = (cave.width(), cave.height());
    // Totals must fit, and in a long low cave the rows here would be mostly empty.
    if 9 * (width + height) >= usize::from(FAR) || width > 4 * height {
        return None;
    }
    let (cells, stride) = (cave.cells(), width.next_multiple_of(LANES) + 2 * LANES);
    // Each kept diagonal is a row in these, with a place for every column of the cave.
    let (mut risks, mut totals) = (vec![FAR; WINDOW * stride], vec![FAR; WINDOW * stride]);
    let row = |diagonal: usize| diagonal % WINDOW * stride + LANES;
    let span = |diagonal: usize| (diagonal + 1).saturating_sub(height)..width.min(diagonal + 1);
    let (last, mut turns) = (width + height - 2, MAX_TURNS * (width + height));
    totals[row(0)] = 0;
    for newest in 1..=last {
        let (start, xs) = (row(newest), span(newest));
        totals[start..start + width].fill(FAR);
        risks[start..start + xs.start].fill(FAR);
        for (risk, x) in risks[start + xs.start..].iter_mut().zip(xs) {
            *risk = cells[(newest - x) * width + x].into();
        }
        let mut at = newest - 1;
        while at < newest {
            improve(simd, &mut totals, &risks, row(at) - 1, row(at + 1), span(at + 1));
            at += 1;
            while at > 0 && improve(simd, &mut totals, &risks, row(at), row(at - 1), span(at - 1)) {
                at -= 1;
                turns = turns.checked_sub(1).filter(|_| newest - at + 1 < WINDOW)?;
            }
        }
    }
    Some(totals[row(last) + width - 1])
}

/// Steps to each `to + x` from `from + x` and from the place after, and tells whether that helped.
#[inline(always)]
fn improve<S: Simd>(
    simd: S,
    totals: &mut [u16],
    risks: &[u16],
    from: usize,
    to: usize,
    xs: Range<usize>,
) -> bool {
    let load = |places: &[u16]| u16x32::from_slice(simd, &places[..LANES]);
    let mut gains = u16x32::splat(simd, 0);
    for x in (xs.start - xs.start % LANES..xs.end).step_by(LANES) {
        let nearer = load(&totals[from + x..]).min(load(&totals[from + x + 1..]));
        let old = load(&totals[to + x..]);
        let new = old.min(nearer.saturating_add(load(&risks[to + x..])));
        new.store_slice(&mut totals[to + x..][..LANES]);
        gains |= old ^ new;
    }
    gains.simd_ne(0).any_true()
}
