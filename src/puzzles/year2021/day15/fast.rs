//! The same totals without a queue, a whole diagonal of the cave at a time.
//!
//! Every step leads from one rising diagonal to the next or to the one before, so all the cells of a
//! diagonal can be improved at once. Whenever a diagonal improves the one before it, the sweep turns
//! back, with only the blocks of cells that have changed. When it has passed the last, no step
//! improves anything. Best routes seldom go far back, so only the latest diagonals are kept. A maze is
//! declined, and so is a map that is not square.

use advent_runner::Fast;
use advent_runner::toolkit::Grid;
use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use crate::puzzles::common::vector::vectorised;

const LANES: usize = 32;
/// A set of blocks has a bit for each `LANES` columns, and this leaves one to spare.
const MAX_WIDTH: usize = 63 * LANES;
/// How many diagonals are kept.
const WINDOW: usize = 32;
/// How often the sweep may turn back, on average for a diagonal.
const MAX_TURNS: usize = 16;
/// The risk off the cave, and the total of a cell that no route has reached.
const FAR: u16 = u16::MAX;

pub fn solver() -> Fast<Grid<u8>> {
    let part = |tiles| move |map: &Grid<u8>| vectorised!(wide simd => least_risk(simd, map, tiles));
    Fast::parsed().part1(part(1)).part2(part(5)).on_request()
}

#[inline(always)]
fn least_risk<S: Simd>(simd: S, map: &Grid<u8>, tiles: usize) -> Option<u16> {
    let (side, width) = (map.width(), tiles * map.width());
    if map.height() != side || width > MAX_WIDTH {
        return None;
    }
    // A tile to the right and one up has the same risks, so a diagonal repeats after `side` cells.
    // These are the risks less one on the first diagonals, which go on into the tile above.
    let mut diagonals = vec![0; side * side + LANES];
    for (y, row) in map.rows().enumerate() {
        for (x, &risk) in row.iter().enumerate() {
            let (diagonal, more) = if x + y < side { (x + y, 8) } else { (x + y - side, 7) };
            diagonals[diagonal * side + x] = u16::from(risk + more);
        }
    }
    diagonals.iter_mut().for_each(|risk| *risk %= 9);
    let stride = width.next_multiple_of(LANES) + 2 * LANES;
    // Each kept diagonal is a row in these, with a place for every column of the cave.
    let (mut risks, mut totals) = (vec![FAR; WINDOW * stride], vec![FAR; WINDOW * stride]);
    let row = |diagonal: usize| diagonal % WINDOW * stride + LANES;
    let span = |diagonal: usize| (diagonal + 1).saturating_sub(width)..width.min(diagonal + 1);
    let (last, mut turns) = (2 * width - 2, MAX_TURNS * 2 * width);
    let blocks = |diagonal: usize| {
        (1_u64 << span(diagonal).end.div_ceil(LANES)) - (1 << (span(diagonal).start / LANES))
    };
    // The blocks of each diagonal that the one before it may improve.
    let mut pending = [0; WINDOW];
    totals[row(0)] = 0;
    for newest in 1..=last {
        let (start, xs) = (row(newest), span(newest));
        totals[start..start + width].fill(FAR);
        let (own, added) = (&diagonals[newest % side * side..], (newest / side % 9) as u16);
        for x in (0..side).step_by(LANES) {
            let raised = u16x32::from_slice(simd, &own[x..][..LANES]) + added;
            (raised.min(raised - 9) + 1).store_slice(&mut risks[start + x..][..LANES]);
        }
        for tile in 1..tiles {
            risks.copy_within(start..start + side, start + tile * side);
        }
        risks[start..start + xs.start].fill(FAR);
        risks[start + xs.end..][..LANES].fill(FAR);
        pending[newest % WINDOW] = u64::MAX;
        let mut at = newest - 1;
        while at < newest {
            at += 1;
            let stale = std::mem::take(&mut pending[at % WINDOW]) & blocks(at);
            let mut gains = improve(simd, &mut totals, &risks, row(at - 1) - 1, row(at), stale);
            pending[(at + 1) % WINDOW] |= gains.0;
            while at > 0 && gains.1 != 0 {
                gains = improve(
                    simd,
                    &mut totals,
                    &risks,
                    row(at),
                    row(at - 1),
                    gains.1 & blocks(at - 1),
                );
                if gains.0 != 0 {
                    pending[at % WINDOW] |= gains.0;
                    at -= 1;
                    turns = turns.checked_sub(1).filter(|_| newest - at + 1 < WINDOW)?;
                }
            }
        }
    }
    Some(totals[row(last) + width - 1])
}

/// Steps to each `to + x` in these `blocks` from `from + x` and from the place after. Gives the blocks
/// that touch an improved cell, in the next diagonal and in the one before.
#[inline(always)]
fn improve<S: Simd>(
    simd: S,
    totals: &mut [u16],
    risks: &[u16],
    from: usize,
    to: usize,
    mut blocks: u64,
) -> (u64, u64) {
    let (mut onward, mut back) = (0, 0);
    while blocks != 0 {
        let (block, x) = (blocks.trailing_zeros(), blocks.trailing_zeros() as usize * LANES);
        let sources = &totals[from + x..][..=LANES];
        let nearer = u16x32::from_slice(simd, &sources[..LANES])
            .min(u16x32::from_slice(simd, &sources[1..]));
        let new = nearer.saturating_add(u16x32::from_slice(simd, &risks[to + x..][..LANES]));
        let targets = &mut totals[to + x..][..LANES];
        let old = u16x32::from_slice(simd, targets);
        let gains = new.simd_lt(old).to_bitmask();
        new.min(old).store_slice(targets);
        onward |= (u64::from(gains != 0) | gains >> (LANES - 1) << 1) << block;
        back |= u64::from(gains != 0) << block | (gains & 1) << block >> 1;
        blocks &= blocks - 1;
    }
    (onward, back)
}
