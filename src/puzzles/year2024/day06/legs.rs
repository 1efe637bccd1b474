//! Part two on a graph of the straight legs between walls, which is small enough for the cache.
//!
//! Each side of a wall starts one leg, which leads to one other. Cells are numbered along rows for
//! a level leg and along columns for an upright one, so one comparison tells whether the new
//! obstacle is on it. Only then does the guard go cell by cell. A map that has very many walls, or
//! takes long, goes to the plain form.

use advent_runner::Result;

use super::{MAX_TURNS, traps, walk};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, WALL};
use crate::puzzles::common::threads;

const TASKS: usize = 8;
/// Fewer trials than this are not worth sharing.
const MANY_TRIALS: usize = 2000;
/// A wall's legs take 64 bytes in each thread, so with more the plain form's tables are smaller.
const MAX_WALLS: usize = 1 << 18;
/// The most legs over a cell, on average. Scattered walls give about four.
const OVERLAP: usize = 16;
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

struct Graph<'a> {
    lab: &'a Bordered,
    /// For a wall, the leg that follows on meeting it rightward. Those of the other ways come next.
    first_legs: Vec<u32>,
    legs: Vec<Leg>,
}

pub fn part2(lab: &Bordered) -> Result<usize> {
    match count_traps(lab, &walk(lab)?[1..]) {
        Some(count) => Ok(count),
        None => Ok(traps(lab)?.len()),
    }
}

fn count_traps(lab: &Bordered, trials: &[(usize, usize)]) -> Option<usize> {
    let graph = Graph::new(lab)?;
    // Each task copies the legs.
    let tasks = if trials.len() < MANY_TRIALS.max(graph.legs.len() / 16) { 1 } else { TASKS };
    let counts = threads::map(tasks, |task| {
        let (legs, mut count, mut steps) = (&mut graph.legs.clone()[..], 0, 0);
        for &trial in &trials[task * trials.len() / tasks..(task + 1) * trials.len() / tasks] {
            count += usize::from(graph.is_trap(trial, legs, &mut steps));
            if steps > MAX_TURNS / 2 / tasks {
                return None;
            }
        }
        Some(count)
    });
    counts.into_iter().sum()
}

impl<'a> Graph<'a> {
    fn new(lab: &'a Bordered) -> Option<Self> {
        let (mut first_legs, mut walls) = (vec![0; lab.cells.len()], Vec::new());
        for (at, &cell) in lab.cells.iter().enumerate() {
            if cell == WALL {
                first_legs[at] = 4 * walls.len() as u32;
                walls.push(at);
            }
        }
        if walls.len() > MAX_WALLS {
            return None;
        }
        let mut graph = Self { lab, first_legs, legs: Vec::with_capacity(4 * walls.len()) };
        let mut spare = OVERLAP * lab.cells.len();
        for index in 0..4 * walls.len() {
            let (from, way) = (lab.step(walls[index / 4], (index % 4) ^ 2), (index + 1) % 4);
            let is_floor = !matches!(lab.cells[from], WALL | OUTSIDE);
            let (length, next) = if is_floor { graph.run(from, way) } else { (0, GONE) };
            spare = spare.checked_sub(length as usize)?;
            let start = graph.number(from, way);
            let low = if way < 2 { start } else { start - length };
            graph.legs.push(Leg { low, length, next, trial: 0 });
        }
        Some(graph)
    }

    /// The number of a cell on a leg that goes `way`.
    fn number(&self, at: usize, way: usize) -> u32 {
        let (at, stride, count) = (at as u32, self.lab.stride as u32, self.lab.cells.len() as u32);
        if way.is_multiple_of(2) { at } else { at % stride * (count / stride) + at / stride }
    }

    /// The steps from `at` until a wall or the edge, and the leg that follows.
    fn run(&self, mut at: usize, way: usize) -> (u32, u32) {
        let (cells, step, mut steps) = (&self.lab.cells[..], self.lab.step(0, way), 0);
        loop {
            at = at.wrapping_add(step);
            // Both the border and a wall are below the characters of the floor.
            if cells[at] <= WALL {
                let is_wall = cells[at] == WALL;
                return (steps, if is_wall { self.first_legs[at] + way as u32 } else { GONE });
            }
            steps += 1;
        }
    }

    /// Whether the guard, on meeting `obstacle` while going `way`, never leaves.
    fn is_trap(
        &self,
        (obstacle, mut way): (usize, usize),
        legs: &mut [Leg],
        steps: &mut usize,
    ) -> bool {
        let (numbers, mut ways_met) = ([obstacle as u32, self.number(obstacle, 1)], 0);
        while ways_met & 1 << way == 0 {
            ways_met |= 1 << way;
            let (length, mut next) = self.run(self.lab.step(obstacle, way ^ 2), (way + 1) % 4);
            let mut turns = length as usize;
            loop {
                if next as usize >= legs.len() || legs[next as usize].trial == obstacle as u32 {
                    *steps += turns;
                    return next != GONE;
                }
                let leg = &mut legs[next as usize];
                (leg.trial, turns) = (obstacle as u32, turns + 1);
                if numbers[(next as usize + 1) % 2].wrapping_sub(leg.low) <= leg.length {
                    break;
                }
                next = leg.next;
            }
            (way, *steps) = ((next as usize + 1) % 4, *steps + turns + 1);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_of_very_many_walls_gets_no_graph() {
        // Only an obstacle right above the guard shuts her in.
        let input = "#.#\n#^#\n".to_owned() + &"###\n".repeat(MAX_WALLS / 3);
        let lab = super::super::parse(&input).unwrap();
        assert!(Graph::new(&lab).is_none());
        assert_eq!(part2(&lab).unwrap(), 1);
    }
}
