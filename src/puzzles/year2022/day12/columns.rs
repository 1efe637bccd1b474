//! The same search on bits, for a map whose columns fit a word.
//!
//! For each way, a mask has the squares from which a step that way is allowed. A round adds every
//! square that has such a step into what was reached before, eight columns at a time. News travels
//! one column a round, so for eight rounds only the blocks beside those that just changed can change.

use advent_runner::Part;
use advent_runner::toolkit::Grid;
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u8x64, u64x8};

use super::height;
use crate::puzzles::common::transpose::transpose;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 8;
const MAX_HEIGHT: usize = 64;
/// The blocks, with the empty ones, are then the bits of a word.
const MAX_WIDTH: usize = 496;

/// Eight columns, each with its top square in the lowest bit.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Block {
    reached: [u64; LANES],
    starts: [u64; LANES],
    /// The squares that have a step up, down, left and right.
    steps: [[u64; LANES]; 4],
}

/// `None` if there is no route, or if the map is too large for this.
pub fn fewest_steps(map: &Grid<u8>, part: Part) -> Option<usize> {
    if map.height() > MAX_HEIGHT || map.width() > MAX_WIDTH {
        return None;
    }
    vectorised!(simd => search(simd, &mut blocks(simd, map, part)))
}

/// The map's blocks, with an empty one at either end.
#[inline(always)]
fn blocks<S: Simd>(simd: S, map: &Grid<u8>, part: Part) -> Vec<Block> {
    let (width, rows) = (map.width(), map.height());
    // The padding is for steps off the map to look into.
    let squares =
        [&[0; MAX_HEIGHT][..rows], &transpose(map.cells(), width), &[0; 2 * MAX_HEIGHT]].concat();
    let heights: Vec<u8> = squares.iter().map(|&square| height(square)).collect();
    let (lowest, exists) = (if part == Part::One { b'S' } else { b'a' }, u64::MAX >> (64 - rows));
    let mut blocks = vec![Block::default(); width.div_ceil(LANES) + 2];
    for x in 0..width {
        let (block, lane, top) = (&mut blocks[x / LANES + 1], x % LANES, (x + 1) * rows);
        let marks = u8x64::from_slice(simd, &squares[top..][..MAX_HEIGHT]);
        block.reached[lane] = marks.simd_eq(b'E').to_bitmask() & exists;
        block.starts[lane] = (marks.simd_eq(b'S') | marks.simd_eq(lowest)).to_bitmask();
        // A step off the map may be allowed, since nothing there is ever reached.
        let highest = u8x64::from_slice(simd, &heights[top..][..MAX_HEIGHT]) + 1;
        for (steps, target) in
            block.steps.iter_mut().zip([top - 1, top + 1, top - rows, top + rows])
        {
            let target = u8x64::from_slice(simd, &heights[target..][..MAX_HEIGHT]);
            steps[lane] = target.simd_le(highest).to_bitmask() & exists;
        }
    }
    blocks
}

#[inline(always)]
fn search<S: Simd>(simd: S, blocks: &mut [Block]) -> Option<usize> {
    let none = u64x8::splat(simd, 0);
    let (mut first, mut last, mut rounds) = (1, blocks.len() - 2, 0);
    loop {
        let (active, mut changed) = (&mut blocks[first - 1..=last + 1], 0_u64);
        for round in 1..=LANES {
            let mut left = u64x8::load_array_ref(simd, &active[0].reached);
            let mut here = u64x8::load_array_ref(simd, &active[1].reached);
            let mut arrived = none;
            for index in 1..active.len() - 1 {
                let right = u64x8::load_array_ref(simd, &active[index + 1].reached);
                let Block { reached, starts, steps } = &mut active[index];
                let targets = [
                    here << 1,
                    here >> 1,
                    left.slide::<{ LANES - 1 }>(here),
                    here.slide::<1>(right),
                ];
                let mut now = here;
                for way in 0..4 {
                    now |= targets[way] & u64x8::load_array_ref(simd, &steps[way]);
                }
                now.store_array(reached);
                arrived |= now & u64x8::load_array_ref(simd, starts);
                if round == LANES {
                    changed |= u64::from(now.simd_ne(here).any_true()) << (first - 1 + index);
                }
                (left, here) = (here, right);
            }
            if arrived.simd_ne(none).any_true() {
                return Some(rounds + round);
            }
        }
        rounds += LANES;
        last = (changed.checked_ilog2()? as usize + 1).min(blocks.len() - 2);
        first = (changed.trailing_zeros() as usize - 1).max(1);
    }
}
