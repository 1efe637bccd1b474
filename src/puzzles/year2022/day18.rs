//! Boiling boulders: the surface of a droplet of cubes, and the part of it that outside air reaches.
//!
//! The air is searched as a graph of gaps: the runs of air between the cubes of a column. There are
//! fewer gaps than cubes, however far apart those are. The search starts from the sky, which stands
//! for every column without cubes and for the air above and below the others.

mod cases;
mod fast;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashSet;

pub fn solution() -> impl Solution {
    Solver::new(2022, 18, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
        .fast(fast::solver())
}

type Cube = [i64; 3];
/// Wider than a cube's coordinates, so that a neighbour always exists.
type Cell = [i128; 3];

/// A gap is known by the index of the cube above it, and the first cube is above none.
const SKY: usize = 0;

fn parse(input: &str) -> Result<Vec<Cube>> {
    parse_lines(input, |line| {
        Ok([line.integer()?, line.integer_after(",")?, line.integer_after(",")?])
    })
}

/// The four cells beside this one, and then those below and above it.
fn neighbours([x, y, z]: Cell) -> [Cell; 6] {
    [[x - 1, y, z], [x + 1, y, z], [x, y - 1, z], [x, y + 1, z], [x, y, z - 1], [x, y, z + 1]]
}

/// The gap that a cell is in, or `None` inside a cube. The `lava` is sorted.
fn air_at(lava: &[Cell], cell: Cell) -> Option<usize> {
    let above = lava.binary_search(&cell).err()?;
    let is_in_column = |index: usize| lava.get(index).is_some_and(|cube| cube[..2] == cell[..2]);
    Some(if above > 0 && is_in_column(above - 1) && is_in_column(above) { above } else { SKY })
}

fn part1(cubes: &[Cube]) -> usize {
    let lava: FxHashSet<Cell> = cubes.iter().map(|cube| cube.map(i128::from)).collect();
    lava.iter().copied().flat_map(neighbours).filter(|cell| !lava.contains(cell)).count()
}

fn part2(cubes: &[Cube]) -> usize {
    let lava = cubes.iter().sorted().dedup().map(|cube| cube.map(i128::from)).collect_vec();
    let mut links = vec![Vec::new(); lava.len() + 1];
    // Two runs of air that touch do so at an end of one of them, just above or below a cube.
    for end in lava.iter().flat_map(|&[x, y, z]| [[x, y, z - 1], [x, y, z + 1]]) {
        let Some(here) = air_at(&lava, end) else { continue };
        for there in neighbours(end)[..4].iter().filter_map(|&cell| air_at(&lava, cell)) {
            links[here].push(there);
            links[there].push(here);
        }
    }
    let outside: FxHashSet<_> = bfs_reach(SKY, |&air| links[air].iter().copied()).collect();
    let faces = lava.iter().copied().flat_map(neighbours).filter_map(|cell| air_at(&lava, cell));
    faces.filter(|air| outside.contains(air)).count()
}
