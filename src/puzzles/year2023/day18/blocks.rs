//! Shows that an outline never meets itself by counting where level and upright sides touch.
//!
//! If the two kinds alternate, each corner is one such touch, and any other meeting makes one more.
//! Sides that follow each other lie close together, so they are taken in blocks, and only blocks
//! whose bounding boxes overlap are compared, a side with a whole block at once. Where too many
//! overlap, as in a spiral, the plain form's sweep is quicker and takes over.

use advent_runner::Fast;

use crate::puzzles::common::exact::Exact;
use crate::puzzles::common::vector::vectorised;

const BLOCK: usize = 16;
/// All pairs of blocks are looked at, which pays only up to about here.
const MAX_MOVES: usize = 20_000;
/// How many blocks each may be compared with, on average. A real plan has fewer blocks in all.
const MAX_OVERLAPS: usize = 32;

/// For each reading of the plan, the moves: an index of `Direction::ALL`, and a length under 2^20.
pub struct Plan([Vec<(u8, i32)>; 2]);

pub fn shortcut() -> Fast<Plan> {
    Fast::reading(read)
        .part1(|plan: &Plan| volume(&plan.0[0]))
        .part2(|plan: &Plan| volume(&plan.0[1]))
}

/// The place of each byte in `symbols`, or else 255.
const fn places(symbols: &[u8]) -> [u8; 256] {
    let (mut places, mut place) = ([u8::MAX; 256], 0);
    while place < symbols.len() {
        places[symbols[place] as usize] = place as u8;
        place += 1;
    }
    places
}

static WAYS: [u8; 256] = places(b"RDLU");
static DIGITS: [u8; 256] = places(b"0123456789abcdef");

fn read(input: &'static str) -> Option<Plan> {
    let (mut text, lines) = (Exact::new(input), input.len() / 14);
    let (mut plain, mut coloured) = (Vec::with_capacity(lines), Vec::with_capacity(lines));
    while !text.is_done() {
        let &[letter, b' '] = text.take()? else { return None };
        let (way, length) = (WAYS[usize::from(letter)], text.number::<u16>()?);
        text.expect(b" (#")?;
        let (mut colour, mut all_bits) = (0, 0);
        for &digit in text.take::<6>()? {
            let digit = DIGITS[usize::from(digit)];
            (colour, all_bits) = (colour << 4 | i32::from(digit), all_bits | digit);
        }
        text.expect(b")\n")?;
        if way > 3 || all_bits > 15 || colour % 16 > 3 {
            return None;
        }
        plain.push((way, length.into()));
        coloured.push((colour as u8 % 16, colour / 16));
    }
    (4..=MAX_MOVES).contains(&plain.len()).then_some(Plan([plain, coloured]))
}

/// Parallel sides: where each lies across them, and its ends along them. Unused ones touch nothing.
#[derive(Clone, Copy)]
struct Block {
    across: [i32; BLOCK],
    low: [i32; BLOCK],
    high: [i32; BLOCK],
}

impl Block {
    /// The least and the greatest coordinate, across and then along.
    #[inline(always)]
    fn bounds(&self) -> [i32; 4] {
        let ([mut near, mut far, mut low, mut high], mut side) =
            ([i32::MAX, i32::MIN, i32::MAX, i32::MIN], 0);
        while side < BLOCK {
            (near, far) = (near.min(self.across[side]), far.max(self.across[side]));
            (low, high) = (low.min(self.low[side]), high.max(self.high[side]));
            side += 1;
        }
        [near, far, low, high]
    }
}

fn volume(moves: &[(u8, i32)]) -> Option<i128> {
    let (pairs, []) = moves.as_chunks::<2>() else { return None };
    let unused = Block { across: [0; BLOCK], low: [i32::MAX; BLOCK], high: [i32::MIN; BLOCK] };
    let mut blocks = vec![[unused; 2]; pairs.len().div_ceil(BLOCK)];
    // The axis of the first move serves as x, which at most mirrors the outline.
    let (mut at, mut area, mut length) = ([0_i32; 2], 0_i128, 0_i64);
    for (index, pair) in pairs.iter().enumerate() {
        for axis in 0..2 {
            let (way, steps) = pair[axis];
            if steps == 0 || usize::from((way ^ moves[0].0) % 2) != axis {
                return None;
            }
            let (from, to) =
                (at[axis], at[axis].checked_add(if way < 2 { steps } else { -steps })?);
            let (block, side) = (&mut blocks[index / BLOCK][axis], index % BLOCK);
            (block.across[side], block.low[side], block.high[side]) =
                (at[1 - axis], from.min(to), from.max(to));
            if axis == 1 {
                area += i128::from(i64::from(at[0]) * i64::from(to - from));
            }
            (at[axis], length) = (to, length + i64::from(steps));
        }
    }
    let is_simple = at == [0, 0] && vectorised!(_ => touches(&blocks))? == moves.len();
    is_simple.then(|| area.abs() + i128::from(length / 2 + 1))
}

#[inline(always)]
fn touches(blocks: &[[Block; 2]]) -> Option<usize> {
    let (mut bounds, mut touches) = (Vec::with_capacity(blocks.len()), 0);
    for [_, upright] in blocks {
        bounds.push((upright, upright.bounds()));
    }
    let mut overlaps = MAX_OVERLAPS * blocks.len();
    for [level, _] in blocks {
        let ([top, bottom, left, right], mut counts) = (level.bounds(), [0_u32; BLOCK]);
        for &(upright, [near, far, low, high]) in &bounds {
            if (near <= right) & (left <= far) & (low <= bottom) & (top <= high) {
                overlaps = overlaps.checked_sub(1)?;
                count_touches(level, upright, &mut counts);
            }
        }
        for count in counts {
            touches += count as usize;
        }
    }
    Some(touches)
}

#[inline(always)]
fn count_touches(level: &Block, upright: &Block, counts: &mut [u32; BLOCK]) {
    let mut other = 0;
    while other < BLOCK {
        let (x, low, high, mut side) =
            (upright.across[other], upright.low[other], upright.high[other], 0);
        while side < BLOCK {
            let y = level.across[side];
            counts[side] +=
                ((level.low[side] <= x) & (x <= level.high[side]) & (low <= y) & (y <= high))
                    as u32;
            side += 1;
        }
        other += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_that_all_overlap_are_compared_only_while_they_are_few() {
        // Every side passes through the origin, so each level one touches each upright one.
        let block = Block { across: [0; BLOCK], low: [-1; BLOCK], high: [1; BLOCK] };
        assert_eq!(touches(&[[block; 2]; MAX_OVERLAPS]), Some((MAX_OVERLAPS * BLOCK).pow(2)));
        assert_eq!(touches(&[[block; 2]; MAX_OVERLAPS + 1]), None);
    }
}
