//! The droplet as a graph of gaps: the runs of air between the cubes of a column.
//!
//! There are hardly more gaps than cubes, however far apart those are. The search starts from the
//! sky, which stands for every column without cubes and for the air above and below the others.

use std::collections::BTreeSet;

use itertools::Itertools;
use pathfinding::prelude::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Cube;

/// Wider than a coordinate, so that a neighbour always exists.
type Cell = [i128; 3];

/// A gap, known by the cube under it, or `None` for the sky.
type Air = Option<Cell>;

struct Lava(BTreeSet<Cell>);

fn neighbours([x, y, z]: Cell) -> [Cell; 6] {
    [[x - 1, y, z], [x + 1, y, z], [x, y - 1, z], [x, y + 1, z], [x, y, z - 1], [x, y, z + 1]]
}

impl Lava {
    fn new(cubes: &[Cube]) -> Self {
        Self(cubes.iter().map(|cube| cube.map(i128::from)).collect())
    }

    /// The cell of air in front of each bare face.
    fn faces(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().flat_map(|&cube| neighbours(cube)).filter(|cell| !self.0.contains(cell))
    }

    fn air_at(&self, cell: Cell) -> Air {
        let (below, above) = (self.0.range(..cell).next_back()?, self.0.range(cell..).next()?);
        (below[..2] == above[..2]).then_some(*below)
    }
}

pub fn surface(cubes: &[Cube]) -> usize {
    Lava::new(cubes).faces().count()
}

pub fn outer_surface(cubes: &[Cube]) -> usize {
    let lava = Lava::new(cubes);
    // Two runs of air that touch do so at an end of one of them, which is just above or below a cube.
    let mut links: FxHashMap<Air, Vec<Air>> = FxHashMap::default();
    let ends = lava.0.iter().flat_map(|&[x, y, z]| [[x, y, z - 1], [x, y, z + 1]]);
    for end in ends.filter(|cell| !lava.0.contains(cell)) {
        let here = lava.air_at(end);
        let beside = neighbours(end).into_iter().take(4).filter(|cell| !lava.0.contains(cell));
        for there in beside.map(|cell| lava.air_at(cell)).filter(|&there| there != here).unique() {
            links.entry(here).or_default().push(there);
            links.entry(there).or_default().push(here);
        }
    }
    let outside: FxHashSet<Air> =
        bfs_reach(None, |air| links.get(air).into_iter().flatten().copied()).collect();
    lava.faces().filter(|&cell| outside.contains(&lava.air_at(cell))).count()
}
