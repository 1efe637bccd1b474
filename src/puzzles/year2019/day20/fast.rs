//! The same two searches on arrays in place of hash tables.
//!
//! A walk is as long one way as the other, so the last portal of each piece of the maze needs no
//! flood of its own. Most pieces have two.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_runner::Fast;

use super::{Maze, OPEN, Walks, depth_bound, jump};

const MAX_PORTALS: usize = 250;
/// A cell has the number of the last flood that reached it, or this if none may.
const CLOSED: u8 = u8::MAX;
const MAX_TRIED: usize = 1_000_000;

pub fn solver() -> Fast<Maze> {
    Fast::parsed()
        .part1(|maze: &Maze| route(maze, None))
        .part2(|maze: &Maze| route(maze, Some(depth_bound(maze))))
        .on_request()
}

fn walks(Maze { map, portals, .. }: &Maze) -> Option<Walks> {
    if portals.len() > MAX_PORTALS || map.cells.len() > usize::from(u16::MAX) {
        return None;
    }
    let places = Vec::from_iter(portals.iter().map(|portal| map.index(portal.cell)));
    let mut floods =
        Vec::from_iter(map.cells.iter().map(|&it| if it == OPEN { 0 } else { CLOSED }));
    // A cell and the steps to it. Each neighbour is written, and kept only if it is new.
    let mut queue = vec![[0_u16; 2]; floods.len()];
    let (mut walks, mut is_last) = (vec![Vec::new(); portals.len()], vec![false; portals.len()]);
    for (from, &place) in places.iter().enumerate() {
        // To go straight back is of use only where that does not undo the change of level.
        if portals[from].twin.is_some_and(|twin| portals[twin].is_inner == portals[from].is_inner) {
            walks[from].push((from, 0));
        }
        if is_last[from] {
            continue;
        }
        let (flood, mut head, mut tail) = (from as u8 + 1, 0, 1);
        (queue[0], floods[place]) = ([place as u16, 0], flood);
        while head < tail {
            let [at, steps] = queue[head];
            for next in map.neighbours(at.into()) {
                queue[tail] = [next as u16, steps + 1];
                tail += usize::from(floods[next] < flood);
                floods[next] = floods[next].max(flood);
            }
            head += 1;
        }
        let mut last = from;
        for to in (from + 1..places.len()).filter(|&to| floods[places[to]] == flood) {
            let [_, steps] = *queue[..tail].iter().rfind(|it| usize::from(it[0]) == places[to])?;
            walks[from].push((to, steps.into()));
            walks[to].push((from, steps.into()));
            last = to;
        }
        is_last[last] = true;
    }
    Some(walks)
}

fn route(maze: &Maze, max_level: Option<usize>) -> Option<usize> {
    let (walks, mut tried) = (walks(maze)?, 0);
    // An entry has the steps, and below them the state: a level, and a byte for the portal.
    let mut queue = BinaryHeap::from([Reverse(maze.start as u64)]);
    let mut is_seen = Vec::new();
    while tried < MAX_TRIED {
        let Reverse(entry) = queue.pop()?;
        let (steps, state) = ((entry >> 32) as usize, entry as u32 as usize);
        if state == maze.end {
            return Some(steps);
        }
        is_seen.resize(is_seen.len().max(state + 512), false);
        if std::mem::replace(&mut is_seen[state], true) {
            continue;
        }
        tried += walks[state % 256].len();
        for &walk in &walks[state % 256] {
            if let Some(((to, level), more)) = jump(maze, walk, state / 256, max_level)
                && !is_seen[level * 256 + to]
            {
                let steps = u32::try_from(steps + more).ok()?;
                queue.push(Reverse(u64::from(steps) << 32 | (level * 256 + to) as u64));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::{Grid, Rng};

    use super::*;
    use crate::puzzles::year2019::day20::{parse, part1, part2};

    /// Labels stand anywhere in a field with loops, so twins may both be inner or both outer.
    #[test]
    fn it_agrees_with_the_plain_form_on_odd_mazes() {
        let (rng, mut answered) = (&mut Rng::new(1), 0);
        for _ in 0..300 {
            let mut grid = Grid::from_fn(14, 9, |at| {
                if at.x < 2 {
                    ' '
                } else if rng.chance(30) {
                    '#'
                } else {
                    '.'
                }
            });
            let mut sites = Vec::from_iter((0..15).map(|site| (site / 5 * 5, site % 5 * 2)));
            rng.shuffle(&mut sites);
            for (&(x, y), label) in sites.iter().zip("AZBBCCDDEE".chars()) {
                (grid[(x, y)], grid[(x + 1, y)], grid[(x + 2, y)]) = (label, label, '.');
                if x > 0 {
                    grid[(x - 1, y)] = '#';
                }
            }
            let maze = parse(&grid.to_string()).unwrap();
            assert_eq!(route(&maze, None), part1(&maze).ok(), "{grid}");
            let deep = route(&maze, Some(depth_bound(&maze)));
            assert_eq!(deep, part2(&maze).ok(), "{grid}");
            answered += usize::from(deep.is_some());
        }
        assert!(answered > 50);
    }
}
