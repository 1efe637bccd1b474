//! The maze as junctions and corridors, without its dead ends.

use advent_runner::Part;

use super::{Maze, WALL};
use crate::puzzles::common::bordered::Bordered;

pub struct Corridor {
    pub ends: [usize; 2],
    /// Whether the slopes allow a walk from each end.
    pub is_open_from: [bool; 2],
    /// From the first end to the second, both included.
    pub cells: Vec<usize>,
}

impl Corridor {
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }
}

/// Junctions are numbered breadth-first from the start, which is 0.
pub struct Trails {
    pub map: Bordered,
    pub junctions: usize,
    /// `None` if walls cut it off.
    pub goal: Option<usize>,
    pub corridors: Vec<Corridor>,
}

/// Walls up the dead ends, and returns how many ways lead on from each cell.
fn prune(map: &mut Bordered, gaps: [usize; 2]) -> Vec<u8> {
    let (mut ways, mut dead) = (vec![0; map.cells.len()], Vec::new());
    let cells = &map.cells[..];
    for at in (0..cells.len()).filter(|&at| cells[at] != WALL) {
        let is_open = |way| u8::from(cells[map.step(at, way)] != WALL);
        ways[at] = is_open(0) + is_open(1) + is_open(2) + is_open(3);
        if ways[at] == 1 {
            dead.push(at);
        }
    }
    while let Some(at) = dead.pop() {
        if gaps.contains(&at) {
            continue;
        }
        map.cells[at] = WALL;
        for next in (0..4).map(|way| map.step(at, way)).filter(|&next| map.cells[next] != WALL) {
            ways[next] -= 1;
            if ways[next] == 1 {
                dead.push(next);
            }
        }
    }
    ways
}

impl Trails {
    pub fn new(maze: &Maze, part: Part) -> Self {
        let mut map = Bordered::new(&maze.map, WALL);
        let gaps = [map.index(maze.start), map.index(maze.goal)];
        let ways = prune(&mut map, gaps);
        let (grid, is_icy) = (&map.cells[..], part == Part::One);
        let may_leave =
            |at: usize, way: usize| !is_icy || grid[at] == b'.' || grid[at] == b">v<^"[way];
        let (mut junctions, mut numbers) = (vec![gaps[0]], vec![None; grid.len()]);
        numbers[gaps[0]] = Some(0);
        let (mut from, mut corridors, mut walked) = (0, Vec::new(), vec![0_u8; grid.len()]);
        while let Some(&start) = junctions.get(from) {
            for mut way in 0..4 {
                if grid[map.step(start, way)] == WALL || walked[start] >> way & 1 == 1 {
                    continue;
                }
                let (mut at, mut cells, mut is_open_from) = (start, vec![start], [true; 2]);
                loop {
                    is_open_from[0] &= may_leave(at, way);
                    at = map.step(at, way);
                    is_open_from[1] &= may_leave(at, way ^ 2);
                    cells.push(at);
                    // A gap has one way on at most, so it ends a corridor too.
                    if ways[at] != 2 {
                        break;
                    }
                    way = (way + 3) % 4;
                    while grid[map.step(at, way)] == WALL {
                        way = (way + 1) % 4;
                    }
                }
                walked[at] |= 1 << (way ^ 2);
                let to = *numbers[at].get_or_insert_with(|| {
                    junctions.push(at);
                    junctions.len() - 1
                });
                if to != from && is_open_from != [false; 2] {
                    corridors.push(Corridor { ends: [from, to], is_open_from, cells });
                }
            }
            from += 1;
        }

        Self { junctions: junctions.len(), goal: numbers[gaps[1]], corridors, map }
    }
}
