//! A trail has only nine steps, so recursion needs no hash table. Part one remembers the last
//! trailhead that reached each cell, and part two the number of trails that go on from it.

use advent_runner::Fast;

use super::{steps_up, trailheads};
use crate::puzzles::common::bordered::Bordered;

pub fn solver() -> Fast<Bordered> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(map: &Bordered) -> Option<usize> {
    let mut last_head = vec![0; map.cells.len()];
    Some(trailheads(map).map(|head| summits(map, head, head as u32, &mut last_head)).sum())
}

/// The summits above `at` that have not been reached from `head` yet.
fn summits(map: &Bordered, at: usize, head: u32, last_head: &mut [u32]) -> usize {
    if std::mem::replace(&mut last_head[at], head) == head {
        return 0;
    }
    let above: usize = steps_up(map, at).map(|to| summits(map, to, head, last_head)).sum();
    above + usize::from(map.cells[at] == b'9')
}

fn part2(map: &Bordered) -> Option<u64> {
    let mut known = vec![None; map.cells.len()];
    Some(trailheads(map).map(|head| u64::from(trails(map, head, &mut known))).sum())
}

fn trails(map: &Bordered, at: usize, known: &mut [Option<u32>]) -> u32 {
    let count = match known[at] {
        Some(count) => count,
        None if map.cells[at] == b'9' => 1,
        None => steps_up(map, at).map(|to| trails(map, to, known)).sum(),
    };
    *known[at].insert(count)
}
