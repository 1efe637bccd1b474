//! Clumsy crucible: the cheapest route whose straight runs have a least and a greatest length.
//!
//! One move of Dijkstra's search is a whole run, so a state is only a cell and the axis of the next
//! run. Most runs end where a cheaper one already has, and a table keeps those from the search.

mod buckets;
mod generate;
mod picture;
mod promises;
mod sweeps;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

const MAX_CELLS: usize = 4_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 17, parse)
        .part1(|city: &Grid<u8>| route(city, Part::One).map(|(_, loss)| loss))
        .part2(|city: &Grid<u8>| route(city, Part::Two).map(|(_, loss)| loss))
        .variant(Part::One, "buckets", |city: &Grid<u8>| buckets::least_loss(city, Part::One))
        .variant(Part::Two, "buckets", |city: &Grid<u8>| buckets::least_loss(city, Part::Two))
        .variant(Part::One, "sweeps", |city: &Grid<u8>| sweeps::least_loss(city, Part::One))
        .variant(Part::Two, "sweeps", |city: &Grid<u8>| sweeps::least_loss(city, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let loss = |byte| matches!(byte, b'1'..=b'9').then(|| byte - b'0');
    let city = Grid::parse(input, "a digit from 1 to 9", loss)?;
    if city.cells().len() > MAX_CELLS {
        return Err(Error::new(format!("the grid is past the limit of {MAX_CELLS} cells")));
    }
    Ok(city)
}

/// Twice the offset of a cell, plus one if the next run is upright.
type State = usize;

/// The states of the top left cell.
const STARTS: [State; 2] = [0, 1];

/// The shortest and the longest run.
fn run_lengths(part: Part) -> (usize, usize) {
    if part == Part::One { (1, 3) } else { (4, 10) }
}

struct Crucible<'a> {
    city: &'a Grid<u8>,
    shortest: usize,
    longest: usize,
    /// The least loss so far for each state.
    best: Vec<u32>,
}

impl<'a> Crucible<'a> {
    fn new(city: &'a Grid<u8>, part: Part) -> Self {
        let (shortest, longest) = run_lengths(part);
        let mut best = vec![u32::MAX; 2 * city.cells().len()];
        best[..STARTS.len()].fill(0);
        Self { city, shortest, longest, best }
    }

    /// Calls `found` with the end and the loss of each run from `state` that beats all before it.
    fn improve(&mut self, state: State, mut found: impl FnMut(State, u32)) {
        let (cells, width, best) = (self.city.cells(), self.city.width(), &mut self.best[..]);
        let (from, axis) = (state / 2, state % 2);
        let (step, behind, size) = match axis {
            0 => (1, from % width, width),
            _ => (width, from / width, self.city.height()),
        };
        for (is_forward, room) in [(true, size - 1 - behind), (false, behind)] {
            let (mut at, mut length, mut loss) = (from, 0, 0);
            while length < room && length < self.longest {
                at = if is_forward { at + step } else { at - step };
                length += 1;
                loss += cells[at] as u32;
                let next = 2 * at + 1 - axis;
                if length >= self.shortest && best[state] + loss < best[next] {
                    best[next] = best[state] + loss;
                    found(next, loss);
                }
            }
        }
    }

    fn no_route(&self) -> Error {
        let Self { shortest, longest, .. } = self;
        Error::new(format!("no route of runs from {shortest} to {longest} long fits this grid"))
    }
}

/// The offsets of the cells at the ends of the runs of a best route, and its loss.
fn route(city: &Grid<u8>, part: Part) -> Result<(Vec<usize>, u32)> {
    const BEFORE_START: State = State::MAX;
    let mut crucible = Crucible::new(city, part);
    let runs = |&state: &State| {
        let mut runs = Vec::with_capacity(8);
        match state {
            BEFORE_START => runs.extend(STARTS.map(|start| (start, 0))),
            _ => crucible.improve(state, |next, loss| runs.push((next, loss))),
        }
        runs
    };
    let goal = city.cells().len() - 1;
    let found = dijkstra(&BEFORE_START, runs, |&state| state / 2 == goal);
    let (states, loss) = found.ok_or_else(|| crucible.no_route())?;
    Ok((states[1..].iter().map(|state| state / 2).collect(), loss))
}
