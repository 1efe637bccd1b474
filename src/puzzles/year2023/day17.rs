//! Clumsy crucible: the cheapest route whose straight runs have a least and a greatest length.
//!
//! One move of an A* search is a whole run, so a state is only a cell and the axis of the next run.
//! Its estimate is the least loss from there with no rule about runs. Most runs end where a cheaper
//! one already has, and a table keeps those from the search.

mod cases;
mod fast;
mod picture;

use std::collections::VecDeque;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::astar;

use crate::puzzles::common::bordered::Bordered;

const MAX_CELLS: usize = 4_000_000;
const OUTSIDE: u8 = 0;

pub fn solution() -> impl Solution {
    Solver::new(2023, 17, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
        .picture(picture::draw)
        .fast(fast::solver())
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let loss = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
    let city = Grid::parse(input, "a digit from 1 to 9", loss)?;
    if city.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    Ok(city)
}

fn part1(city: &Grid<u8>) -> Result<u32> {
    Ok(route(city, Part::One)?.1)
}

fn part2(city: &Grid<u8>) -> Result<u32> {
    Ok(route(city, Part::Two)?.1)
}

/// For each cell, the least loss on to `goal` for a crucible that may turn as it likes.
fn estimates(map: &Bordered, goal: usize) -> Vec<u32> {
    let mut estimates = vec![u32::MAX; map.cells.len()];
    // Losses are small, so a list of cells for each serves as a priority queue.
    let (mut waiting, mut loss) = (VecDeque::from([vec![goal]]), 0);
    while let Some(cells) = waiting.pop_front() {
        for at in cells {
            if map.cells[at] != OUTSIDE && estimates[at] == u32::MAX {
                estimates[at] = loss;
                waiting.resize(9, Vec::new());
                waiting[usize::from(map.cells[at]) - 1].extend(map.neighbours(at));
            }
        }
        loss += 1;
    }
    estimates
}

/// The ends of the runs of a best route, and its loss.
fn route(city: &Grid<u8>, part: Part) -> Result<(Vec<Point>, u32)> {
    let (shortest, longest) = if part == Part::One { (1, 3) } else { (4, 10) };
    let map = Bordered::new(city, OUTSIDE);
    let (start, goal) = (map.stride + 1, map.cells.len() - map.stride - 2);
    // A state is twice a cell, plus one if the next run is upright. This is the least loss to each.
    let mut best = vec![u32::MAX; 2 * map.cells.len()];
    best[2 * start] = 0;
    let runs = |&state: &usize| {
        let (from, axis, before) = (state / 2, state % 2, best[state]);
        let mut runs = Vec::with_capacity(8);
        if state == 2 * start {
            // The first run may be upright too.
            best[state + 1] = 0;
            runs.push((state + 1, 0));
        }
        for way in [axis, axis + 2] {
            let (mut at, mut loss) = (from, 0);
            for length in 1..longest + 1 {
                at = map.step(at, way);
                if map.cells[at] == OUTSIDE {
                    break;
                }
                loss += u32::from(map.cells[at]);
                let next = 2 * at + 1 - axis;
                if length >= shortest && before + loss < best[next] {
                    best[next] = before + loss;
                    runs.push((next, loss));
                }
            }
        }
        runs
    };
    let estimates = estimates(&map, goal);
    let found = astar(&(2 * start), runs, |state| estimates[state / 2], |state| state / 2 == goal);
    let (states, loss) = found.ok_or_else(|| {
        Error::new(format!("no route of runs from {shortest} to {longest} long fits this grid"))
    })?;
    Ok((states.iter().map(|state| map.point(state / 2)).collect(), loss))
}
