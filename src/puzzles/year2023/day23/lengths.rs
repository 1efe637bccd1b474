//! The junctions and the lengths of the corridors, without their cells.
//!
//! In a cell with two ways out, the offsets of both add up to the step out less the step in. With
//! that sum in a table, following a corridor is one load and two additions for each cell.

use advent_runner::toolkit::{Grid, Point};

use super::WALL;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

/// A cell at which to look closer: a slope, or one that has not just two ways out.
const STOP: i16 = i16::MIN;
const MAX_STRIDE: usize = 10_000;
const MAX_JUNCTIONS: usize = 128;

/// Junctions are numbered breadth-first from the start, which is 0. Dead ends are among them.
pub struct Lengths {
    pub junctions: usize,
    pub goal: usize,
    /// For each corridor, the junctions at its ends.
    pub ends: Vec<[usize; 2]>,
    /// For each corridor, its steps, and whether the slopes allow a walk from each end.
    pub walks: Vec<(u32, [bool; 2])>,
}

#[inline(always)]
fn fill_bends(bends: &mut [i16], cells: &[u8], stride: usize) {
    let count = cells.len() - 2 * stride;
    let from = |offset: usize| &cells[offset..offset + count];
    let (up, left, own) = (from(0), from(stride - 1), from(stride));
    let (right, down, bends) = (from(stride + 1), from(2 * stride), &mut bends[stride..][..count]);
    let mut at = 0;
    while at < count {
        let (up, down) = ((up[at] != WALL) as i16, (down[at] != WALL) as i16);
        let (left, right) = ((left[at] != WALL) as i16, (right[at] != WALL) as i16);
        let is_plain = (up + down + left + right == 2) & (own[at] == b'.');
        bends[at] = if is_plain { (down - up) * stride as i16 + right - left } else { STOP };
        at += 1;
    }
}

impl Lengths {
    /// `None` for a large maze, or one whose goal is cut off or is its start.
    pub fn new(map: &Grid<u8>, start: Point, goal: Point) -> Option<Self> {
        let map = Bordered::new(map, WALL);
        let (cells, stride) = (&map.cells[..], map.stride);
        if stride > MAX_STRIDE || u32::try_from(cells.len()).is_err() {
            return None;
        }
        let mut bends = vec![STOP; cells.len()];
        vectorised!(_ => fill_bends(&mut bends, cells, stride));
        let offsets = [1, stride as isize, -1, -(stride as isize)];
        let exits = |at: usize| {
            let [right, down, left, up] = map.neighbours(at);
            let is_open = |at: usize| u8::from(cells[at] != WALL);
            is_open(right) | is_open(down) << 1 | is_open(left) << 2 | is_open(up) << 3
        };
        let may_leave = |at: usize, way: usize| cells[at] == b'.' || cells[at] == b">v<^"[way];
        // Each junction's cell, and the ways out of it that are still to be walked.
        let mut junctions = vec![(map.index(start), exits(map.index(start)))];
        let (mut from, mut ends, mut walks) = (0, Vec::new(), Vec::new());
        while let Some(&(mut at, mut ways)) = junctions.get(from) {
            if ways == 0 {
                from += 1;
                continue;
            }
            junctions[from].1 &= ways - 1;
            let (mut steps, mut is_open_from) = (0, [true; 2]);
            let back = loop {
                let way = ways.trailing_zeros() as usize;
                is_open_from[0] &= may_leave(at, way);
                let mut step = offsets[way];
                loop {
                    (at, steps) = (at.wrapping_add_signed(step), steps + 1);
                    match bends[at] {
                        STOP => break,
                        bend => step += bend as isize,
                    }
                }
                let back = usize::from(step.abs() != 1) + 2 * usize::from(step > 0);
                is_open_from[1] &= may_leave(at, back);
                ways = exits(at) ^ 1 << back;
                if !ways.is_power_of_two() {
                    break back;
                }
            };
            let to = junctions.iter().position(|known| known.0 == at).unwrap_or(junctions.len());
            match junctions.get_mut(to) {
                Some(known) => known.1 &= !(1 << back),
                None if to < MAX_JUNCTIONS => junctions.push((at, ways)),
                None => return None,
            }
            if to != from {
                ends.push([from, to]);
                walks.push((steps, is_open_from));
            }
        }
        let goal = junctions.iter().position(|known| known.0 == map.index(goal))?;
        (goal != 0).then_some(Self { junctions: junctions.len(), goal, ends, walks })
    }
}
