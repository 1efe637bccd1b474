//! The same sweep for part two of a narrow maze, with a pattern in one word and no record of the
//! corridors taken.

use advent_runner::Fast;
use rustc_hash::FxHashMap;

use super::Maze;
use super::general::turns;

/// A slot has four bits: 0 if unused, `PASSED`, or one more than the slot of the piece's other end.
const PASSED: u64 = 15;
const SLOTS: u64 = 14;
const MAX_PATTERNS: usize = 2_048;

pub fn solver() -> Fast<Maze> {
    Fast::parsed().part2(part2).on_request()
}

/// The lowest bit of each slot that holds the end of a piece.
fn piece_ends(pattern: u64) -> u64 {
    (pattern ^ pattern >> 1 | pattern ^ pattern >> 2 | pattern ^ pattern >> 3) & (u64::MAX / 15)
}

fn part2(Maze { gaps, junctions, corridors, .. }: &Maze) -> Option<usize> {
    let goal = junctions.iter().position(|&at| at == gaps[1])?;
    let link = |all: u64, end: u64, other: u64| all & !(15 << (4 * end)) | (other + 1) << (4 * end);
    let (mut patterns, mut best) = (vec![(link(link(0, 0, 1), 1, 0), 0)], None);
    let (mut choices, mut kept) = (Vec::new(), FxHashMap::default());
    for (index, ends) in turns(junctions.len(), corridors, goal).ok()? {
        let [from, to] = ends.map(|(slot, _)| slot as u64);
        if from.max(to) >= SLOTS || patterns.len() > MAX_PATTERNS {
            return None;
        }
        // No piece may end in a slot that leaves the front.
        let leaving = u64::from(ends[0].1) << (4 * from) | u64::from(ends[1].1) << (4 * to);
        let (length, mut count) = (corridors[index].steps(), 0);
        choices.resize(2 * patterns.len(), (0, 0));
        for (pattern, steps) in patterns.drain(..) {
            choices[count] = (pattern, steps);
            count += usize::from(piece_ends(pattern) & leaving == 0);
            let (near, far) = (pattern >> (4 * from) & 15, pattern >> (4 * to) & 15);
            let first = near.checked_sub(1).unwrap_or(from);
            let last = far.checked_sub(1).unwrap_or(to);
            let passed = pattern | PASSED << (4 * from) | PASSED << (4 * to);
            if piece_ends(passed) | (first ^ to) == 0 {
                best = best.max(Some(steps + length));
            }
            choices[count] = (link(link(passed, first, last), last, first), steps + length);
            let is_possible = (near != PASSED) & (far != PASSED) & (first != to);
            count += usize::from(is_possible & (piece_ends(choices[count].0) & leaving == 0));
        }
        for &(pattern, steps) in &choices[..count] {
            let known = kept.entry(pattern & !(15 * leaving)).or_insert(steps);
            *known = steps.max(*known);
        }
        patterns.extend(kept.drain());
    }
    best
}
