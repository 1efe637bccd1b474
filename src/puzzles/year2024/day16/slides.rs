//! The same answers with no heap, by taking the turns only roughly in order of cost.
//!
//! A state is a cell and an axis, since turning round never helps after the start. From each turn
//! the reindeer slides both ways for as long as that lowers a cost, and each side opening is a later
//! turn. The order being rough, a cost can be lowered again. A maze in which that happens often goes
//! to the search with a heap.

use advent_runner::Result;

use super::{dense, least_cost, seats};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};

const TURN: u32 = super::TURNS[1] as u32;
const UNREACHED: u32 = u32::MAX;
/// Less than a turn, so that a slide only adds to later lists.
const BUCKET: u32 = 128;
/// The most steps for each cell of the maze.
const EFFORT: usize = 6;

/// Twice a cell, plus one if the axis is upright.
type State = usize;

/// A wall's states cost nothing, so that no slide enters them.
struct Costs {
    states: Vec<u32>,
    /// What a step along each axis adds to a state.
    steps: [usize; 2],
    end: State,
    best: u32,
}

/// The turns to take, in a list for each `BUCKET` of cost.
struct Turns {
    /// Each with the index of the one before it in its list. Index zero ends a list.
    entries: Vec<(State, u32, u32)>,
    lasts: Vec<u32>,
    /// The first list that may not be empty.
    bucket: usize,
}

impl Turns {
    #[inline]
    fn push(&mut self, state: State, cost: u32) {
        let bucket = (cost / BUCKET) as usize;
        if bucket >= self.lasts.len() {
            self.lasts.resize(bucket + 64, 0);
        }
        self.entries.push((state, cost, self.lasts[bucket]));
        self.lasts[bucket] = self.entries.len() as u32 - 1;
    }

    fn pop(&mut self) -> Option<(State, u32)> {
        while *self.lasts.get(self.bucket)? == 0 {
            self.bucket += 1;
        }
        let (state, cost, before) = self.entries[self.lasts[self.bucket] as usize];
        self.lasts[self.bucket] = before;
        Some((state, cost))
    }
}

pub fn part1(maze: &Bordered) -> Result<u64> {
    match costs(maze) {
        Some(costs) => Ok(costs.best.into()),
        None => least_cost(maze, &dense::costs(maze)),
    }
}

pub fn part2(maze: &Bordered) -> Result<usize> {
    let Some(Costs { mut states, steps, end, best }) = costs(maze) else {
        return Ok(seats(maze, &dense::costs(maze))?.len());
    };
    // A state is wiped when it is taken. That leaves the start, whose cost is zero as well.
    let (mut stack, mut is_seat) =
        (vec![(end, best), (end + 1, best)], vec![false; maze.cells.len()]);
    is_seat[find(maze, b'S')] = true;
    let mut count = 1;
    while let Some((state, cost)) = stack.pop() {
        if states[state] != cost {
            continue;
        }
        states[state] = 0;
        count += usize::from(!std::mem::replace(&mut is_seat[state / 2], true));
        let step = steps[state % 2];
        for &(from, price) in &[(state - step, 1), (state + step, 1), (state ^ 1, TURN)] {
            if cost > price && states[from] == cost - price {
                stack.push((from, cost - price));
            }
        }
    }
    Ok(count)
}

/// The costs, which are the least as far as that of `E`. It is `None` if there is no route, too.
fn costs(maze: &Bordered) -> Option<Costs> {
    let pairs = maze.cells.iter().map(|&cell| [if cell == WALL { 0 } else { UNREACHED }; 2]);
    let mut table = pairs.collect::<Vec<_>>().into_flattened();
    let (states, steps) = (&mut table[..], [2, 2 * maze.stride]);
    let (start, end) = (2 * find(maze, b'S'), 2 * find(maze, b'E'));
    states[start] = 0;
    let mut turns = Turns { entries: vec![(0, 0, 0)], lasts: Vec::new(), bucket: 0 };
    turns.push(start + 2, 1);
    turns.push(start + 1, TURN);
    turns.push(start - 2, 2 * TURN + 1);
    let mut effort = EFFORT * maze.cells.len();
    while let Some((from, start_cost)) = turns.pop() {
        if start_cost >= states[from] || start_cost > states[end].min(states[end + 1]) {
            continue;
        }
        let (along, across) = (steps[from % 2], steps[1 - from % 2]);
        for (mut state, mut cost, step) in
            [(from, start_cost, along), (from - along, start_cost + 1, along.wrapping_neg())]
        {
            while cost < states[state] {
                states[state] = cost;
                let (turned, dearer) = (state ^ 1, cost + TURN);
                if dearer < states[turned]
                    && dearer < states[turned - across].max(states[turned + across])
                {
                    turns.push(turned, dearer);
                }
                (state, cost) = (state.wrapping_add(step), cost + 1);
                effort = effort.checked_sub(1)?;
            }
        }
    }
    let best = states[end].min(states[end + 1]);
    (best != UNREACHED).then_some(Costs { states: table, steps, end, best })
}
