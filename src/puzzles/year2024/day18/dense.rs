//! The same searches with the grid as the only record of what has been seen.

use advent_runner::{Params, Result};

use super::{BYTES, Byte, OPEN, REACHED, SIZE, corners, memory, no_route};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::claim_neighbours;

pub fn part1(bytes: &[Byte], params: &Params) -> Result<usize> {
    let memory = memory(bytes, params.get(&BYTES), params.get(&SIZE))?;
    let ((start, exit), cells) = (corners(&memory), &mut memory.cells.clone()[..]);
    // Each neighbour is written down, and kept only if it was open, which spares a branch.
    let queue = &mut vec![start as u32; cells.len() + 1][..];
    let (mut next, mut queued, mut steps) = (0, usize::from(cells[start] == OPEN), 0);
    cells[start] = REACHED;
    while next < queued {
        let round = next..queued;
        next = queued;
        for index in round {
            if queue[index] as usize == exit {
                return Ok(steps);
            }
            for &to in &memory.neighbours(queue[index] as usize) {
                queue[queued] = to as u32;
                queued += (cells[to] == OPEN) as usize;
                cells[to] = REACHED;
            }
        }
        steps += 1;
    }
    Err(no_route())
}

pub fn flood(memory: &Bordered, cells: &mut [u8], from: usize) {
    let mut stack = Vec::from_iter(claim_neighbours(memory, cells, from, OPEN, REACHED));
    while let Some(at) = stack.pop() {
        stack.extend(claim_neighbours(memory, cells, at, OPEN, REACHED));
    }
}
