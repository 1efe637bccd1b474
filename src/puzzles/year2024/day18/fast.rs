//! The same searches with no hashing: the grid itself marks what has been reached, so a plain list
//! of cells is all that a search needs.

use advent_runner::{Fast, Params};

use super::{BYTES, Byte, OPEN, REACHED, SIZE, corners, memory};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::WALL;

pub fn solver() -> Fast<Vec<Byte<'static>>> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(bytes: &[Byte], params: &Params) -> Option<usize> {
    let mut memory = memory(bytes, params.get(&BYTES), params.get(&SIZE)).ok()?;
    let (start, _) = corners(&memory);
    flood(&mut memory, start, &mut Vec::new())
}

fn part2(bytes: &[Byte], params: &Params) -> Option<String> {
    let mut memory = memory(bytes, 0, params.get(&SIZE)).ok()?;
    let ((start, _), mut queue) = (corners(&memory), Vec::new());
    let mut falls: Vec<_> = bytes.iter().map(|&(_, point)| (point, memory.index(point))).collect();
    falls.retain(|&(_, at)| std::mem::replace(&mut memory.cells[at], WALL) == OPEN);
    if flood(&mut memory, start, &mut queue).is_some() {
        return None;
    }
    let blocker = falls.into_iter().rfind(|&(_, at)| {
        memory.cells[at] = OPEN;
        let is_joined = memory.neighbours(at).iter().any(|&next| memory.cells[next] == REACHED);
        (is_joined || at == start) && flood(&mut memory, at, &mut queue).is_some()
    });
    Some(blocker?.0.to_string())
}

/// Marks the open cells that `from` leads to, until the exit is met, and gives the steps to it.
fn flood(memory: &mut Bordered, from: usize, queue: &mut Vec<(usize, usize)>) -> Option<usize> {
    let ((_, exit), mut head) = (corners(memory), 0);
    *memory.cells.get_mut(from).filter(|cell| **cell == OPEN)? = REACHED;
    queue.clear();
    queue.push((from, 0));
    while let Some(&(at, steps)) = queue.get(head) {
        if at == exit {
            return Some(steps);
        }
        for next in memory.neighbours(at) {
            if memory.cells[next] == OPEN {
                memory.cells[next] = REACHED;
                queue.push((next, steps + 1));
            }
        }
        head += 1;
    }
    None
}
