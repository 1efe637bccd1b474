//! The floor will be lava: the cells that a beam lights among mirrors and splitters.
//!
//! The beams fall into tracks, each of which ends at the edge or on the side of a splitter and is
//! lit as a whole. That makes a small graph to search. Most entries that light much lead to its
//! largest strongly connected component, so what that lights is counted once, and each such entry
//! only adds its own few cells.

mod dense;
mod generate;
mod picture;
mod promises;
mod tracks;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Part, Result, Solution, Solver};
use pathfinding::prelude::{dfs_reach, strongly_connected_components};

use self::tracks::Tracks;
use crate::puzzles::common::budget::Budget;

const MAX_VISITS: usize = 200_000_000;

/// A cell, and the heading with which a beam comes into it.
type Beam = (Point, Direction);

const TOP_LEFT: Beam = (Point::ORIGIN, Direction::Right);

pub fn solution() -> impl Solution {
    Solver::new(2023, 16, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::Two, "dense", dense::part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

struct Floor {
    grid: Grid<u8>,
    /// The first is `TOP_LEFT`.
    entries: Vec<Beam>,
    tracks: Tracks,
}

fn parse(input: &str) -> Result<Floor> {
    let cell = |byte| matches!(byte, b'.' | b'/' | b'\\' | b'-' | b'|').then_some(byte);
    let grid = Grid::parse(input, r"one of `./\-|`", cell)?;
    let entries = entries(&grid);
    Ok(Floor { tracks: Tracks::new(&grid, &entries), grid, entries })
}

/// For each track and each cell, whether light on the track `start` reaches it.
fn light(tracks: &Tracks, start: usize) -> (Vec<bool>, Vec<bool>) {
    let (mut reached, mut lit) = (vec![false; tracks.onward.len()], vec![false; tracks.area]);
    for track in dfs_reach(start, |&track| tracks.next(track)) {
        reached[track] = true;
        tracks.cells(track).iter().for_each(|&cell| lit[cell as usize] = true);
    }
    (reached, lit)
}

fn count(lit: &[bool]) -> usize {
    lit.iter().filter(|&&is_lit| is_lit).count()
}

fn part1(floor: &Floor) -> usize {
    count(&light(&floor.tracks, 0).1)
}

fn part2(floor: &Floor) -> Result<usize> {
    Ok(best_entry(floor)?.0)
}

fn entries(floor: &Grid<u8>) -> Vec<Beam> {
    let (right, bottom) = (floor.width() as i32 - 1, floor.height() as i32 - 1);
    let rows = (0..=bottom).flat_map(|y| [(0, y, Direction::Right), (right, y, Direction::Left)]);
    let columns = (0..=right).flat_map(|x| [(x, 0, Direction::Down), (x, bottom, Direction::Up)]);
    rows.chain(columns).map(|(x, y, way)| (Point::new(x, y), way)).collect()
}

/// The most cells that one entry lights, and that entry.
fn best_entry(Floor { entries, tracks, .. }: &Floor) -> Result<(usize, Beam)> {
    let numbers: Vec<usize> = (0..tracks.onward.len()).collect();
    // Each component comes after those that it leads to.
    let components = strongly_connected_components(&numbers, |&track| tracks.next(track));
    let core = components.iter().max_by_key(|component| component.len()).map_or(0, |core| core[0]);
    let mut feeds_core = vec![false; numbers.len()];
    for component in &components {
        let feeds = |&track: &usize| track == core || tracks.next(track).any(|to| feeds_core[to]);
        let feeds = component.iter().any(feeds);
        component.iter().for_each(|&track| feeds_core[track] = feeds);
    }
    let (core_reaches, core_lights) = light(tracks, core);
    let core_count = count(&core_lights);

    let mut budget = Budget::new(MAX_VISITS, "cells lit over all entries");
    let (mut lit_by, mut best) = (vec![usize::MAX; tracks.area], (0, TOP_LEFT));
    for (entry, &beam) in entries.iter().enumerate() {
        let has_core = feeds_core[entry];
        let mut lit = if has_core { core_count } else { 0 };
        let is_new = |&track: &usize| !(has_core && core_reaches[track]);
        for track in dfs_reach(entry, |&track| tracks.next(track).filter(is_new)) {
            budget.spend(tracks.cells(track).len() + 10)?;
            for &cell in tracks.cells(track) {
                let cell = cell as usize;
                lit += usize::from(lit_by[cell] != entry && !(has_core && core_lights[cell]));
                lit_by[cell] = entry;
            }
        }
        best = best.max((lit, beam));
    }
    Ok(best)
}
