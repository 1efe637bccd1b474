//! Hill climbing: breadth-first search uphill from all the starts at once.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Point, STEPS, add, cells};

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let hill: HashMap<Point, char> = cells(input).collect();
    let starts = cells(input).filter(|&(_, cell)| cell == 'S' || (part == 2 && cell == 'a'));
    let mut queue: VecDeque<_> = starts.map(|(start, _)| (start, 0)).collect();
    let mut seen = HashSet::new();
    while let Some((at, steps)) = queue.pop_front() {
        if hill[&at] == 'E' {
            return Some(steps);
        }
        for next in STEPS.map(|step| add(at, step)) {
            let allowed = hill.get(&next).is_some_and(|&to| height(to) <= height(hill[&at]) + 1);
            if allowed && seen.insert(next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    None
}

fn height(cell: char) -> u8 {
    match cell {
        'S' => b'a',
        'E' => b'z',
        _ => cell as u8,
    }
}
