//! The floor will be lava: the cells that a beam lights among mirrors and splitters.
//!
//! A beam that meets a splitter end on may as well split too, as the half that turns back lights
//! nothing new. So each splitter and each entry has one track of cells, which leads to other
//! splitters. Most entries that light much lead to the largest strongly connected component of that
//! graph, so what this core lights is counted once, and each such entry only adds its own few cells.

mod cases;
mod picture;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::strongly_connected_components;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;

const MAX_VISITS: usize = 200_000_000;
const OUTSIDE: u8 = b' ';

/// A cell, and the heading with which a beam comes into it.
type Beam = (Point, Direction);

pub fn solution() -> impl Solution {
    Solver::new(2023, 16, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

struct Track {
    /// A splitter is the first cell of its own track, and is on no other.
    cells: Vec<u32>,
    onward: [Option<usize>; 2],
}

struct Floor {
    map: Bordered,
    /// The first is the top left cell, heading right.
    entries: Vec<Beam>,
    /// Those of the entries come first.
    tracks: Vec<Track>,
}

fn parse(input: &str) -> Result<Floor> {
    let cell = |byte| matches!(byte, b'.' | b'/' | b'\\' | b'-' | b'|').then_some(byte);
    let grid = Grid::parse(input, r"one of `./\-|`", cell)?;
    let (right, bottom) = (grid.width() as i32 - 1, grid.height() as i32 - 1);
    let rows = (0..=bottom).flat_map(|y| [(0, y, Direction::Right), (right, y, Direction::Left)]);
    let columns = (0..=right).flat_map(|x| [(x, 0, Direction::Down), (x, bottom, Direction::Up)]);
    let entries = rows.chain(columns).map(|(x, y, way)| (Point::new(x, y), way)).collect_vec();
    let map = Bordered::new(&grid, OUTSIDE);
    Ok(Floor { tracks: tracks(&map, &entries), map, entries })
}

/// The heading, as an index of `Direction::ALL`, with which a beam leaves `cell`.
fn reflect(cell: u8, way: usize) -> usize {
    match cell {
        b'/' => 3 - way,
        b'\\' => way ^ 1,
        _ => way,
    }
}

fn tracks(map: &Bordered, entries: &[Beam]) -> Vec<Track> {
    let splitters = map.cells.iter().positions(|cell| matches!(cell, b'-' | b'|')).collect_vec();
    let mut numbers = vec![0; map.cells.len()];
    splitters.iter().zip(entries.len() as u32..).for_each(|(&at, number)| numbers[at] = number);
    // Beams never merge, so one that circles comes back to the splitter that sent it.
    let track = |splitter: Option<u32>, beams: &[(usize, usize)]| {
        let (mut cells, mut onward) = (Vec::with_capacity(30), [None; 2]);
        cells.extend(splitter);
        for (&(mut at, mut way), end) in beams.iter().zip(&mut onward) {
            while !matches!(map.cells[at], b'-' | b'|' | OUTSIDE) {
                cells.push(at as u32);
                way = reflect(map.cells[at], way);
                at = map.step(at, way);
            }
            *end = (map.cells[at] != OUTSIDE).then_some(numbers[at] as usize);
        }
        Track { cells, onward }
    };
    let ways = |at: usize| if map.cells[at] == b'-' { [0, 2] } else { [1, 3] };
    let split = |&at: &usize| track(Some(at as u32), &ways(at).map(|way| (map.step(at, way), way)));
    let outer = entries.iter().map(|&(at, way)| track(None, &[(map.index(at), way as usize)]));
    outer.chain(splitters.iter().map(split)).collect()
}

/// Counts and marks the cells that light from `start` reaches, but for those with as high a mark.
fn light(tracks: &[Track], start: usize, marks: &mut [u32], mark: u32) -> usize {
    let (mut stack, mut lit) = (vec![start], 0);
    while let Some(track) = stack.pop() {
        for &cell in &tracks[track].cells {
            let known = &mut marks[cell as usize];
            (lit, *known) = (lit + usize::from(*known < mark), mark.max(*known));
        }
        let is_dark = |&to: &usize| marks[tracks[to].cells[0] as usize] < mark;
        stack.extend(tracks[track].onward.into_iter().flatten().filter(is_dark));
    }
    lit
}

fn part1(floor: &Floor) -> usize {
    light(&floor.tracks, 0, &mut vec![0; floor.map.cells.len()], 1)
}

fn part2(floor: &Floor) -> Result<usize> {
    Ok(best_entry(floor)?.0)
}

/// The most cells that one entry lights, and that entry.
fn best_entry(Floor { map, entries, tracks }: &Floor) -> Result<(usize, Beam)> {
    let onward = |&track: &usize| tracks[track].onward.into_iter().flatten();
    // Each component comes after those that it leads to.
    let splitters = (entries.len()..tracks.len()).collect_vec();
    let components = strongly_connected_components(&splitters, onward);
    let core = components.iter().max_by_key(|component| component.len()).map_or(0, |core| core[0]);
    let mut feeds_core = vec![false; tracks.len()];
    for component in &components {
        let feeds =
            component[0] == core || component.iter().flat_map(onward).any(|to| feeds_core[to]);
        component.iter().for_each(|&track| feeds_core[track] = feeds);
    }
    let [mut alone, mut with_core] = [(); 2].map(|()| vec![0; map.cells.len()]);
    let core_count = light(tracks, core, &mut with_core, u32::MAX);
    let mut budget = Budget::new(MAX_VISITS, "cells lit over all entries");
    let mut best = (0, entries[0]);
    for (entry, &beam) in entries.iter().enumerate() {
        let feeds = onward(&entry).any(|to| feeds_core[to]);
        let (marks, known) = if feeds { (&mut with_core, core_count) } else { (&mut alone, 0) };
        let lit = light(tracks, entry, marks, entry as u32 + 1);
        budget.spend(lit)?;
        best = best.max((known + lit, beam));
    }
    Ok(best)
}
