//! Hoof it: the trails that climb from 0 to 9 a level a step.
//!
//! From each trailhead, part one counts the summits that a search reaches and part two the paths.

mod cases;
mod fast;
mod picture;

use advent_runner::{Result, Solution, Solver};
use pathfinding::prelude::{bfs_reach, count_paths};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{OUTSIDE, parse_map};

pub fn solution() -> impl Solution {
    Solver::new(2024, 10, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "a digit or `.`", &[*b"09", *b".."], OUTSIDE)
}

fn trailheads(map: &Bordered) -> impl Iterator<Item = usize> {
    (0..map.cells.len()).filter(|&at| map.cells[at] == b'0')
}

fn steps_up(map: &Bordered, from: usize) -> impl Iterator<Item = usize> {
    let (cells, level) = (&map.cells[..], map.cells[from] + 1);
    map.neighbours(from).into_iter().filter(move |&to| cells[to] == level)
}

fn score(map: &Bordered, head: usize) -> usize {
    bfs_reach(head, |&at| steps_up(map, at)).filter(|&at| map.cells[at] == b'9').count()
}

fn part1(map: &Bordered) -> usize {
    trailheads(map).map(|head| score(map, head)).sum()
}

fn part2(map: &Bordered) -> usize {
    let rating = |head| count_paths(head, |&at| steps_up(map, at), |&at| map.cells[at] == b'9');
    trailheads(map).map(rating).sum()
}
