//! Clumsy crucible: the cheapest route whose straight runs have a least and a greatest length.
//!
//! One move of an A* search is a level run and then an upright one, so a state is only a cell. Its
//! estimate is the least loss from there with no rule about runs. Most runs end where a cheaper one
//! already has, and a table for each axis keeps those from the search.

mod cases;
mod fast;
mod picture;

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
        .cases(cases::ALL)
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
    estimates[goal] = 0;
    // Losses are under 10, so a list of cells for each last digit serves as a priority queue.
    let (mut waiting, mut loss) = (vec![Vec::new(); 10], u32::from(map.cells[goal]));
    waiting[loss as usize].push(goal);
    while waiting.iter().any(|cells| !cells.is_empty()) {
        while let Some(at) = waiting[loss as usize % 10].pop() {
            for next in map.neighbours(at) {
                if map.cells[next] != OUTSIDE && estimates[next] == u32::MAX {
                    estimates[next] = loss;
                    waiting[(loss as usize + usize::from(map.cells[next])) % 10].push(next);
                }
            }
        }
        loss += 1;
    }
    estimates
}

/// The ends of the moves of a best route, and its loss.
fn route(city: &Grid<u8>, part: Part) -> Result<(Vec<Point>, u32)> {
    let (shortest, longest) = if part == Part::One { (1, 3) } else { (4, 10) };
    let map = Bordered::new(city, OUTSIDE);
    let (start, goal) = (map.stride + 1, map.cells.len() - map.stride - 2);
    // Adds the runs along `axis` that beat the `best` loss to their ends.
    let runs = |(from, before), axis, best: &mut [u32], ends: &mut Vec<(usize, u32)>| {
        for way in [axis, axis + 2] {
            let (mut at, mut loss) = (from, before);
            for length in 1..longest + 1 {
                at = map.step(at, way);
                if map.cells[at] == OUTSIDE {
                    break;
                }
                loss += u32::from(map.cells[at]);
                if length >= shortest && loss < best[at] {
                    best[at] = loss;
                    ends.push((at, loss));
                }
            }
        }
    };
    let [mut level, mut upright] = [(); 2].map(|()| vec![u32::MAX; map.cells.len()]);
    upright[start] = 0;
    // The first move may lack its level run, and the last its upright one.
    let mut corners = vec![(start, 0)];
    let moves = |&from: &usize| {
        let (before, mut ends) = (upright[from], Vec::with_capacity(16));
        runs((from, before), 0, &mut level, &mut corners);
        for corner in corners.drain(..) {
            ends.extend((corner.0 == goal).then_some(corner));
            runs(corner, 1, &mut upright, &mut ends);
        }
        ends.into_iter().map(move |(to, loss)| (to, loss - before))
    };
    let estimates = estimates(&map, goal);
    let (cells, loss) =
        astar(&start, moves, |&at| estimates[at], |&at| at == goal).ok_or_else(|| {
            Error::new(format!("no route of runs from {shortest} to {longest} long fits this grid"))
        })?;
    Ok((cells.into_iter().map(|at| map.point(at)).collect(), loss))
}
