//! Reflector dish: the load of rocks that roll, after one tilt or a billion rounds of four.
//!
//! After a tilt, the rocks are packed at one end of each lane between fixed rocks, so a count for
//! each lane is the whole state. A tilt deals the rocks of each lane into the lanes that cross it.
//! The rounds are run until a state comes again. That is the variant `plain`; the default runs the
//! same rounds with a bit for each cell.

mod bits;
mod generate;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Part, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;

const ROUNDS: usize = 1_000_000_000;
const MAX_WORK: usize = 60_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 14, parse)
        .part1(bits::part1)
        .part2(|dish: &Grid<u8>| bits::load_after(dish, ROUNDS))
        .variant(Part::One, "plain", part1)
        .variant(Part::Two, "plain", part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::parse(input, "`O`, `#` or `.`", |byte| matches!(byte, b'O' | b'#' | b'.').then_some(byte))
}

/// The runs of cells without fixed rocks along one axis.
struct Lanes {
    /// The first and the last cell of each.
    ends: Vec<[usize; 2]>,
    of_cell: Vec<u32>,
    step: usize,
}

impl Lanes {
    fn new(dish: &Grid<u8>, is_upright: bool) -> Self {
        let (cells, width) = (dish.cells(), dish.width());
        let step = if is_upright { width } else { 1 };
        let mut lanes = Self { ends: Vec::new(), of_cell: vec![0; cells.len()], step };
        for at in (0..cells.len()).filter(|&at| cells[at] != b'#') {
            let is_on_edge = if is_upright { at < width } else { at % width == 0 };
            if is_on_edge || cells[at - step] == b'#' {
                lanes.of_cell[at] = lanes.ends.len() as u32;
                lanes.ends.push([at, at]);
            } else {
                lanes.of_cell[at] = lanes.of_cell[at - step];
                lanes.ends[lanes.of_cell[at] as usize][1] = at;
            }
        }
        lanes
    }

    fn count_rocks(&self, dish: &Grid<u8>) -> Vec<u32> {
        let mut counts = vec![0; self.ends.len()];
        for (&cell, &lane) in dish.cells().iter().zip(&self.of_cell) {
            if cell == b'O' {
                counts[lane as usize] += 1;
            }
        }
        counts
    }

    /// The counts of the `crossing` lanes when the rocks of these are packed at `end`, 0 or 1.
    fn deal(&self, counts: &[u32], end: usize, crossing: &Self) -> Vec<u32> {
        let mut dealt = vec![0; crossing.ends.len()];
        let (into, ends, of_cell) = (&mut dealt[..], &self.ends[..], &crossing.of_cell[..]);
        let mut lane = 0;
        while lane < counts.len() {
            let span = counts[lane] as usize * self.step;
            let stop = ends[lane][end] + if end == 0 { span } else { self.step };
            let mut at = stop - span;
            while at < stop {
                into[of_cell[at] as usize] += 1;
                at += self.step;
            }
            lane += 1;
        }
        dealt
    }
}

fn part1(dish: &Grid<u8>) -> u64 {
    let columns = Lanes::new(dish, true);
    let load = |(ends, count): (&[usize; 2], u32)| {
        let (top, count) = ((dish.height() - ends[0] / dish.width()) as u64, u64::from(count));
        count * (2 * top + 1 - count) / 2
    };
    columns.ends.iter().zip(columns.count_rocks(dish)).map(load).sum()
}

fn part2(dish: &Grid<u8>) -> Result<u64> {
    load_after(dish, ROUNDS)
}

/// `rounds` must be enough for the rocks to repeat.
fn load_after(dish: &Grid<u8>, rounds: usize) -> Result<u64> {
    let (columns, rows) = (Lanes::new(dish, true), Lanes::new(dish, false));
    let mut in_columns = columns.count_rocks(dish);
    let counts = state_after(dish, rounds, &mut || {
        let in_rows = columns.deal(&in_columns, 0, &rows);
        let in_rows = columns.deal(&rows.deal(&in_rows, 0, &columns), 1, &rows);
        in_columns = rows.deal(&in_rows, 1, &columns);
        in_rows
    })?;
    let height = |ends: &[usize; 2]| (dish.height() - ends[0] / dish.width()) as u64;
    Ok(rows.ends.iter().zip(counts).map(|(ends, count)| height(ends) * u64::from(count)).sum())
}

/// What `spin`, which makes one more round and describes the rocks, would give after `rounds`.
fn state_after(
    dish: &Grid<u8>,
    rounds: usize,
    spin: &mut dyn FnMut() -> Vec<u32>,
) -> Result<Vec<u32>> {
    let mut budget = Budget::new(MAX_WORK, "cells times rounds before the rocks repeat");
    let mut seen = FxHashMap::default();
    let (start, period) = loop {
        budget.spend(dish.cells().len().max(100))?;
        let round = seen.len() + 1;
        let earlier = *seen.entry(spin()).or_insert(round);
        if earlier < round {
            break (earlier, round - earlier);
        }
    };
    let last = start + (rounds - start) % period;
    Ok(seen.into_iter().find(|&(_, round)| round == last).unwrap_or_default().0)
}
