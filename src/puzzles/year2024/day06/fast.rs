//! Part two on a graph of the straight legs between walls, which is small enough for the cache.
//!
//! Each side of a wall starts one leg, which leads to one other. Cells are numbered along rows for
//! a level leg and along columns for an upright one, so one comparison tells whether the new
//! obstacle is on it. Only then does the guard go cell by cell.

use advent_runner::Fast;
use itertools::Itertools;

use super::{MAX_TURNS, walk};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, WALL};
use crate::puzzles::common::threads;

/// A wall's legs take 64 bytes in each thread, so with more the plain form's tables are smaller.
const MAX_WALLS: usize = 1 << 18;
/// The leg after one that leaves the map.
const GONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Leg {
    /// The least number of its cells, and how far the others go on from that.
    low: u32,
    length: u32,
    next: u32,
    /// The obstacle of the last trial that took it.
    trial: u32,
}

pub fn solver() -> Fast<Bordered> {
    Fast::parsed().part2(part2)
}

fn part2(lab: &Bordered) -> Option<usize> {
    let walls = lab.cells.iter().positions(|&cell| cell == WALL).collect_vec();
    let trials = &walk(lab).ok().filter(|_| walls.len() <= MAX_WALLS)?[1..];
    let mut graph = Graph { lab, first_legs: vec![0; lab.cells.len()] };
    walls.iter().zip(0..).for_each(|(&wall, index)| graph.first_legs[wall] = 4 * index);
    let legs = graph.legs(&walls)?;
    // Each task copies the legs, so a few trials are not worth sharing.
    let tasks = if trials.len() < (legs.len() / 16).max(2000) { 1 } else { 8 };
    let counts = threads::map(tasks, |task| {
        let (mut legs, mut steps) = (legs.clone(), 0);
        let share = &trials[task * trials.len() / tasks..(task + 1) * trials.len() / tasks];
        share.iter().try_fold(0, |count, &(obstacle, way)| {
            let is_trap = graph.is_trap(obstacle, way, &mut legs, &mut steps);
            (steps <= MAX_TURNS / 2 / tasks).then_some(count + usize::from(is_trap))
        })
    });
    counts.into_iter().sum()
}

struct Graph<'a> {
    lab: &'a Bordered,
    /// For a wall, the leg that follows on meeting it rightward. Those of the other ways come next.
    first_legs: Vec<u32>,
}

impl Graph<'_> {
    /// `None` if the legs overlap much. Scattered walls put about four over a cell.
    fn legs(&self, walls: &[usize]) -> Option<Vec<Leg>> {
        let mut spare = 16 * self.lab.cells.len();
        let leg = |index: usize| {
            let (from, way) = (self.lab.step(walls[index / 4], (index + 2) % 4), (index + 1) % 4);
            let is_floor = !matches!(self.lab.cells[from], WALL | OUTSIDE);
            let (length, next) = if is_floor { self.run(from, way) } else { (0, GONE) };
            spare = spare.checked_sub(length as usize)?;
            let low = self.number(from, way) - if way < 2 { 0 } else { length };
            Some(Leg { low, length, next, trial: 0 })
        };
        (0..4 * walls.len()).map(leg).collect()
    }

    /// The number of a cell on a leg that goes `way`.
    fn number(&self, at: usize, way: usize) -> u32 {
        let (at, stride, count) = (at as u32, self.lab.stride as u32, self.lab.cells.len() as u32);
        if way.is_multiple_of(2) { at } else { at % stride * (count / stride) + at / stride }
    }

    /// The steps from `at` until a wall or the edge, and the leg that follows.
    fn run(&self, from: usize, way: usize) -> (u32, u32) {
        let (mut at, mut steps) = (self.lab.step(from, way), 0);
        // Both the border and a wall are below the characters of the floor.
        while self.lab.cells[at] > WALL {
            (at, steps) = (self.lab.step(at, way), steps + 1);
        }
        (steps, if self.lab.cells[at] == WALL { self.first_legs[at] + way as u32 } else { GONE })
    }

    /// Whether the guard, on meeting the obstacle `at` while going `way`, never leaves.
    fn is_trap(&self, at: usize, mut way: usize, legs: &mut [Leg], steps: &mut usize) -> bool {
        let (numbers, mut ways_met) = ([at as u32, self.number(at, 1)], 0);
        while ways_met & 1 << way == 0 {
            ways_met |= 1 << way;
            let (length, mut next) = self.run(self.lab.step(at, way ^ 2), (way + 1) % 4);
            *steps += length as usize + 1;
            loop {
                let Some(leg) = legs.get_mut(next as usize).filter(|leg| leg.trial != at as u32)
                else {
                    return next != GONE;
                };
                (leg.trial, way, *steps) = (at as u32, (next as usize + 1) % 4, *steps + 1);
                if numbers[way % 2].wrapping_sub(leg.low) <= leg.length {
                    break;
                }
                next = leg.next;
            }
        }
        true
    }
}
