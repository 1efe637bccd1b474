//! Laboratories: the splitters that a beam meets, and its ways out of the bottom.
//!
//! The splitters are the nodes of a graph, each leading to what its two beams meet next. Part one
//! is a flood fill of that graph, and part two counts its paths.

mod generate;
mod picture;
mod promises;
mod quick;
mod shrink;
mod sweep;

use advent_runner::toolkit::Grid;
use advent_runner::{Answer, Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bit_grid::BitGrid;
use crate::puzzles::common::parse::require_one_of_each;
use crate::puzzles::common::paths;

const MAX_CELLS: usize = 10_000_000;

/// The node below the last row.
const EXIT: usize = 0;

pub fn solution() -> impl Solution {
    Solver::new(2025, 7, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::One, "sweep", sweep::part1)
        .variant(Part::Two, "sweep", sweep::part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
        .fast(quick::shortcut())
}

struct Manifold {
    splitters: BitGrid,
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
    Ok(Manifold { splitters: BitGrid::new(&splitters), start })
}

struct Graph {
    /// The node that the beam from `S` meets.
    first: usize,
    /// For each node, what its beams meet. A beam beyond a side of the grid is lost.
    next: Vec<[Option<usize>; 2]>,
}

impl Graph {
    fn new(manifold: &Manifold) -> Self {
        let splitters = &manifold.splitters;
        let mut below = vec![EXIT; splitters.width];
        let (mut next, mut columns) = (vec![[None; 2]], Vec::new());
        for y in (0..splitters.height()).rev() {
            columns.extend((0..splitters.width).filter(|&x| splitters.get(x, y)));
            let first = next.len();
            // Beams leave a row at once, so its splitters become targets only after all are linked.
            for &x in &columns {
                next.push([x.wrapping_sub(1), x + 1].map(|side| below.get(side).copied()));
            }
            columns.drain(..).zip(first..).for_each(|(x, node)| below[x] = node);
        }
        Self { first: below[manifold.start], next }
    }

    fn successors(&self, node: usize) -> impl Iterator<Item = usize> + use<> {
        self.next[node].into_iter().flatten()
    }
}

fn part1(manifold: &Manifold) -> usize {
    let graph = Graph::new(manifold);
    bfs_reach(graph.first, |&node| graph.successors(node)).filter(|&node| node != EXIT).count()
}

fn part2(manifold: &Manifold) -> Result<Answer> {
    let graph = Graph::new(manifold);
    let successors = |node| graph.successors(node).collect();
    let cycle = |_| Error::new("a beam returns to a splitter");
    paths::count(graph.next.len(), (graph.first, EXIT), &successors, &cycle).map(Answer::new)
}
