//! The longest route in any graph that is narrow enough.
//!
//! The corridors are taken or left one at a time, and those taken form pieces of a route. All that
//! matters for the rest is how the pieces meet the front, which is the junctions that have both
//! decided and undecided corridors. For each such pattern only the longest choice is kept. A piece
//! from the goal to the start is there from the outset, so a route is finished when that piece
//! closes into a loop and no other is left.

use advent_runner::Result;
use rustc_hash::FxHashMap;

use super::corridors::Trails;
use super::front::{MAX_FRONT, Turn, turns};
use crate::puzzles::common::budget::Budget;

const MAX_PATTERNS: usize = 1_000_000;

/// For each slot of the front: `UNUSED`, `PASSED`, or `END` plus the slot of the piece's other end.
/// Where some corridors are one-way, the end at which a piece goes on has `HEAD` too.
type Pattern = [u8; MAX_FRONT];

const UNUSED: u8 = 0;
const PASSED: u8 = 1;
const END: u8 = 128;
const HEAD: u8 = 64;

enum Joined {
    Impossible,
    Pieces(Pattern),
    Route,
}

/// Takes a corridor between two slots. `head` is `HEAD`, or 0 where direction does not matter.
fn join(mut pattern: Pattern, from: usize, to: usize, head: u8) -> Joined {
    let far_end = |slot: usize, wanted: u8| match pattern[slot] {
        UNUSED => Some(slot),
        mark if mark & (END | HEAD) == wanted => Some(usize::from(mark) % MAX_FRONT),
        _ => None,
    };
    let (Some(first), Some(last)) = (far_end(from, END | head), far_end(to, END)) else {
        return Joined::Impossible;
    };
    if first == to {
        let is_alone = pattern.iter().filter(|&&mark| mark >= END).count() == 2;
        return if is_alone { Joined::Route } else { Joined::Impossible };
    }
    (pattern[from], pattern[to]) = (PASSED, PASSED);
    (pattern[first], pattern[last]) = (END | last as u8, END | head | first as u8);
    Joined::Pieces(pattern)
}

pub fn route(trails: &Trails, goal: usize) -> Result<Option<Vec<usize>>> {
    let is_two_way = trails.corridors.iter().all(|corridor| corridor.is_open_from == [true; 2]);
    let (head, sides) = if is_two_way { (0, 1) } else { (HEAD, 2) };
    let mut first = [UNUSED; MAX_FRONT];
    (first[0], first[1]) = (END | head | 1, END);
    // A choice is a corridor that was taken and the index of the choice before it, or 0 for none.
    let mut choices = vec![(0, 0)];
    let (mut patterns, mut best) = (vec![(first, (0, 0))], None);
    let mut kept = FxHashMap::default();
    let mut budget = Budget::new(MAX_PATTERNS, "partial routes: the maze has too many circuits");
    let ends: Vec<[usize; 2]> = trails.corridors.iter().map(|corridor| corridor.ends).collect();
    for Turn { index, ends } in turns(trails.junctions, &ends, goal)? {
        budget.spend(patterns.len())?;
        let corridor = &trails.corridors[index];
        let mut keep = |mut pattern: Pattern, steps_and_choice: (usize, usize)| {
            for &(slot, is_last) in &ends {
                if is_last && std::mem::take(&mut pattern[slot]) >= END {
                    return;
                }
            }
            let known = kept.entry(pattern).or_insert(steps_and_choice);
            *known = steps_and_choice.max(*known);
        };
        for (pattern, (steps, choice)) in patterns.drain(..) {
            keep(pattern, (steps, choice));
            let longer = (steps + corridor.steps(), choices.len());
            choices.push((index, choice));
            for side in (0..sides).filter(|&side| corridor.is_open_from[side]) {
                match join(pattern, ends[side].0, ends[1 - side].0, head) {
                    Joined::Impossible => {}
                    Joined::Pieces(pattern) => keep(pattern, longer),
                    Joined::Route => best = best.max(Some(longer)),
                }
            }
        }
        patterns.extend(kept.drain());
    }
    Ok(best.map(|(_, mut choice)| {
        let mut route = Vec::new();
        while choice != 0 {
            route.push(choices[choice].0);
            choice = choices[choice].1;
        }
        route
    }))
}
