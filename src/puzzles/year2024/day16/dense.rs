//! The same search with the costs in an array, so that nothing is hashed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{UNREACHED, start, successors};
use crate::puzzles::common::bordered::Bordered;

/// A state that is dearer than `E` may be left with more than its least cost.
pub fn costs(maze: &Bordered) -> Vec<u64> {
    let (mut costs, start) = (vec![UNREACHED; 4 * maze.cells.len()], start(maze));
    costs[start] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, state))) = queue.pop()
        && maze.cells[state / 4] != b'E'
    {
        if cost > costs[state] {
            continue;
        }
        for (next, step) in successors(maze, state) {
            if cost + step < costs[next] {
                costs[next] = cost + step;
                queue.push(Reverse((cost + step, next)));
            }
        }
    }
    costs
}
