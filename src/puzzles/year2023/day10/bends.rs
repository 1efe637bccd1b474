//! Follows the loop without a branch on the kind of pipe, from both its ends at once.
//!
//! The offsets of a pipe's two neighbours add up to the step out less the step in, so with that sum
//! in a table, a step is one load and two additions. A pipe that is not met at both ends is marked
//! beforehand. This takes only a maze in which just two pipes point at `S`.

use advent_runner::Fast;

use crate::puzzles::common::bitset::Bitset;
use crate::puzzles::common::digits::stride;
use crate::puzzles::common::vector::vectorised;

const RIGHT: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const UP: u8 = 8;
const ANY: u8 = 15;
/// Has no ends, but is a cell.
const GROUND: u8 = 16;
const BROKEN: i16 = i16::MIN;
const MAX_STRIDE: usize = 10_000;

/// The cells from `S` to the far side of the loop, by both ways round.
pub struct Halves(Vec<[u32; 2]>);

pub fn shortcut() -> Fast<Halves> {
    Fast::reading(read).part1(|halves: &Halves| Some(halves.0.len() - 1)).part2(part2)
}

/// Notes the ends of each pipe, or 0 for what is no cell.
#[inline(always)]
fn fill_ends(ends: &mut [u8], bytes: &[u8]) {
    let (ends, mut at) = (&mut ends[..bytes.len()], 0);
    while at < bytes.len() {
        let when = |pipe: u8, ends: u8| if bytes[at] == pipe { ends } else { 0 };
        let straight = when(b'-', LEFT | RIGHT) | when(b'|', UP | DOWN);
        let upper = when(b'F', RIGHT | DOWN) | when(b'7', LEFT | DOWN);
        let lower = when(b'L', RIGHT | UP) | when(b'J', LEFT | UP);
        ends[at] = straight | upper | lower | when(b'S', ANY) | when(b'.', GROUND);
        at += 1;
    }
}

#[inline(always)]
fn fill_bends(bends: &mut [i16], ends: &[u8], stride: usize) {
    let count = ends.len() - 2 * stride;
    let from = |offset: usize| &ends[offset..offset + count];
    let (up, left, own) = (from(0), from(stride - 1), from(stride));
    let (right, down, bends) = (from(stride + 1), from(2 * stride), &mut bends[stride..][..count]);
    let mut at = 0;
    while at < count {
        let met = (right[at] & LEFT | down[at] & UP) >> 2 | (left[at] & RIGHT | up[at] & DOWN) << 2;
        let has = |end: u8| (own[at] & end != 0) as i16;
        let bend = (has(DOWN) - has(UP)) * stride as i16 + has(RIGHT) - has(LEFT);
        bends[at] = if own[at] & !met == 0 { bend } else { BROKEN };
        at += 1;
    }
}

fn read(input: &'static str) -> Option<Halves> {
    let bytes = input.as_bytes();
    let stride = stride(bytes).filter(|&stride| stride <= MAX_STRIDE)?;
    let mut ends = vec![0; bytes.len() + 2 * stride];
    let mut bends = vec![0; ends.len()];
    vectorised!(_ => {
        fill_ends(&mut ends[stride..], bytes);
        fill_bends(&mut bends, &ends, stride);
    });
    let [start] = Bitset::of(&ends, ANY..=ANY).places()?[..] else { return None };
    if Bitset::of(&ends, 1..=GROUND).count() + bytes.len() / stride != bytes.len() {
        return None;
    }
    let (mut steps, down) = (Vec::new(), stride as isize);
    for (step, back) in [(1, LEFT), (down, UP), (-1, RIGHT), (-down, DOWN)] {
        if ends[(start as usize).wrapping_add_signed(step)] & back != 0 {
            steps.push(step);
        }
    }
    let [mut step, mut other_step] = steps[..] else { return None };
    // Pipes neither fork nor merge, so the two walks meet unless one breaks off.
    let (mut at, mut other) = (start as usize, start as usize);
    let mut halves = Vec::with_capacity(bytes.len() / 2 + 1);
    halves.push([start; 2]);
    loop {
        (at, other) = (at.wrapping_add_signed(step), other.wrapping_add_signed(other_step));
        halves.push([at as u32, other as u32]);
        if at == other {
            return Some(Halves(halves));
        } else if bends[at] == BROKEN || bends[other] == BROKEN {
            return None;
        }
        (step, other_step) = (step + bends[at] as isize, other_step + bends[other] as isize);
    }
}

/// The shoelace formula may take a cell's offset for its column, since the rows add as much on the
/// way down as they take off on the way up.
#[inline(always)]
fn twice_area(halves: &[[u32; 2]]) -> i64 {
    let (froms, tos) = (halves.as_flattened(), halves[1..].as_flattened());
    let (froms, mut area, mut index) = (&froms[..tos.len()], 0, 0);
    while index < tos.len() {
        let (from, to) = (froms[index] as i64, tos[index] as i64);
        let both = if index % 2 == 0 { from + to } else { -from - to };
        area += if to > from + 1 { both } else { 0 } - if from > to + 1 { both } else { 0 };
        index += 1;
    }
    area
}

fn part2(Halves(halves): &Halves) -> Option<i64> {
    Some(vectorised!(_ => twice_area(halves)).abs() / 2 - (halves.len() as i64 - 1) + 1)
}
