//! Laboratories: the splitters that a beam meets, and its ways out of the bottom.
//!
//! The splitters are the nodes of a graph, each leading to what its two beams meet next. Part one
//! is a flood fill of that graph, and part two counts its paths.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Answer, Error, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::parse::require_one_of_each;
use crate::puzzles::common::paths;

const MAX_CELLS: usize = 10_000_000;

/// The node below the last row.
const EXIT: usize = 0;

pub fn solution() -> impl Solution {
    Solver::new(2025, 7, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

struct Manifold {
    splitters: Grid<bool>,
    /// The column of `S`.
    start: usize,
}

fn parse(input: &str) -> Result<Manifold> {
    let cell = |byte| matches!(byte, b'.' | b'^' | b'S').then_some(byte == b'^');
    let splitters = Grid::parse(input, "`.`, `^` or `S`", cell)?;
    require_one_of_each(input, "S")?;
    if splitters.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    let text = input.trim_ascii_start();
    let start = text.find('S').unwrap_or_default();
    if start >= splitters.width() {
        return Err(Error::at(&text[start..], "`S` must be in the top row"));
    }
    Ok(Manifold { splitters, start })
}

fn part1(manifold: &Manifold) -> usize {
    let (first, next) = graph(manifold);
    bfs_reach(first, |&node| next[node].into_iter().flatten()).filter(|&node| node != EXIT).count()
}

fn part2(manifold: &Manifold) -> Result<Answer> {
    let (first, next) = graph(manifold);
    let cycle = |_| Error::new("a beam returns to a splitter");
    let onward = |node: usize| next[node].into_iter().flatten();
    paths::count(next.len(), (first, EXIT), onward, cycle).map(Answer::new)
}

/// The node that the beam from `S` meets, and for each node, those that its beams meet.
fn graph(manifold: &Manifold) -> (usize, Vec<[Option<usize>; 2]>) {
    // Going up the rows, this is the node that a beam meets next in each column.
    let mut below = vec![EXIT; manifold.splitters.width()];
    let mut next = vec![[None; 2]];
    for row in manifold.splitters.rows().rev() {
        let mut above = below.clone();
        for x in (0..row.len()).filter(|&x| row[x]) {
            above[x] = next.len();
            // A beam beyond a side of the grid is lost.
            next.push([below[..x].last().copied(), below.get(x + 1).copied()]);
        }
        below = above;
    }
    (below[manifold.start], next)
}
