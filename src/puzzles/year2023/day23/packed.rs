//! The same two searches for a small maze, finding only the length of the route.
//!
//! A pattern of the sweep is then one word, and patterns are looked up in a small table of indices.
//! Whatever does not fit, and a maze with no route, is left to the plain form.

use std::hint::select_unpredictable;

use advent_runner::{Part, Result};

use super::Maze;
use super::front::{MAX_FRONT, Turn, turns};
use super::lengths::Lengths;
use crate::puzzles::common::vector::vectorised;

/// Four bits for each slot: `UNUSED`, `PASSED`, or `END` plus the slot of the piece's other end.
type Pattern = u64;

const UNUSED: u64 = 0;
const PASSED: u64 = 15;
const END: u64 = 1;
const SLOTS: usize = 14;
const MAX_PATTERNS: usize = 2_048;

pub fn most_steps(maze: &Maze, part: Part) -> Result<usize> {
    let search = if part == Part::One { downhill } else { sweep };
    match maze.lengths.as_ref().and_then(search) {
        Some(steps) => Ok(steps as usize),
        None => super::most_steps(maze, part),
    }
}

/// Lengthens routes until none grows. That ends only if no circuit can be reached, and then no
/// route has a cell twice.
fn downhill(maze: &Lengths) -> Option<u32> {
    let mut longest = vec![None; maze.junctions];
    longest[0] = Some(0_u32);
    for _ in 0..maze.junctions {
        let mut has_grown = false;
        for (ends, &(steps, is_open_from)) in maze.ends.iter().zip(&maze.walks) {
            for side in 0..2 {
                if is_open_from[side]
                    && let Some(before) = longest[ends[side]]
                {
                    let (after, known) =
                        (Some(before.checked_add(steps)?), &mut longest[ends[1 - side]]);
                    if after > *known {
                        (*known, has_grown) = (after, true);
                    }
                }
            }
        }
        if !has_grown {
            return longest[maze.goal];
        }
    }
    None
}

#[inline]
fn mark(pattern: Pattern, slot: u64) -> u64 {
    pattern >> (4 * slot) & 15
}

#[inline]
fn marked(pattern: Pattern, slot: u64, mark: u64) -> Pattern {
    pattern & !(15 << (4 * slot)) | mark << (4 * slot)
}

/// The lowest bit of each slot that holds the end of a piece.
#[inline]
fn piece_ends(pattern: Pattern) -> u64 {
    (pattern ^ pattern >> 1 | pattern ^ pattern >> 2 | pattern ^ pattern >> 3) & (u64::MAX / 15)
}

fn sweep(maze: &Lengths) -> Option<u32> {
    let mut patterns = vec![(marked(END + 1, 1, END), 0)];
    let (mut choices, mut table, mut best) = (Vec::new(), Vec::new(), None);
    for Turn { index, ends } in turns(maze.junctions, &maze.ends, maze.goal).ok()? {
        // Slots other than the first two are handed out from the top.
        let slot =
            |end: usize| if ends[end].0 < 2 { ends[end].0 } else { MAX_FRONT + 1 - ends[end].0 };
        if slot(0).max(slot(1)) >= SLOTS || patterns.len() > MAX_PATTERNS {
            return None;
        }
        let (from, to, length) = (slot(0) as u64, slot(1) as u64, maze.walks[index].0);
        let leaving =
            (15 * u64::from(ends[0].1)) << (4 * from) | (15 * u64::from(ends[1].1)) << (4 * to);
        choices.resize(2 * patterns.len(), (0, 0));
        let count = vectorised!(_ => extend(&patterns, [from, to], length, leaving, &mut choices, &mut best));
        keep_longest(&choices[..count], &mut patterns, &mut table);
    }
    best
}

/// Fills `choices` with each of `patterns` without a corridor and with it, and says how many that
/// makes. No piece may end in a slot that is `leaving` the front. A finished route counts for `best`.
#[inline(always)]
fn extend(
    patterns: &[(Pattern, u32)],
    [from, to]: [u64; 2],
    length: u32,
    leaving: u64,
    choices: &mut [(Pattern, u32)],
    best: &mut Option<u32>,
) -> usize {
    let mut count = 0;
    for &(pattern, steps) in patterns {
        choices[count] = (pattern & !leaving, steps);
        count += usize::from(piece_ends(pattern) & leaving == 0);
        let (near, far) = (mark(pattern, from), mark(pattern, to));
        let first = select_unpredictable(near == UNUSED, from, near.wrapping_sub(END));
        let last = select_unpredictable(far == UNUSED, to, far.wrapping_sub(END));
        let joined = pattern | PASSED << (4 * from) | PASSED << (4 * to);
        if piece_ends(joined) | (first ^ to) == 0 {
            *best = (*best).max(Some(steps + length));
        }
        let joined = marked(marked(joined, first, END + last), last, END + first);
        let is_possible = (near != PASSED) & (far != PASSED) & (first != to);
        choices[count] = (joined & !leaving, steps + length);
        count += usize::from(is_possible & (piece_ends(joined) & leaving == 0));
    }
    count
}

/// Leaves each pattern of `choices` in `kept` once, with its most steps.
fn keep_longest(choices: &[(Pattern, u32)], kept: &mut Vec<(Pattern, u32)>, table: &mut Vec<u16>) {
    let size = (8 * choices.len() + 2).next_power_of_two();
    table.clear();
    table.resize(size, u16::MAX);
    kept.resize(choices.len(), (0, 0));
    let (table, mut count) = (&mut table[..], 0);
    for &(pattern, steps) in choices {
        let mut place =
            (pattern.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - size.ilog2())) as usize;
        // An empty place leads to this copy, so new and known patterns need no branch between them.
        kept[count] = (pattern, steps);
        let mut entry = count.min(table[place].into());
        while kept[entry].0 != pattern {
            place = (place + 1) & (size - 1);
            entry = count.min(table[place].into());
        }
        kept[entry].1 = kept[entry].1.max(steps);
        table[place] = entry as u16;
        count += usize::from(entry == count);
    }
    kept.truncate(count);
}
