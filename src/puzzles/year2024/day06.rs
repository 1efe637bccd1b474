//! Guard gallivant: a walk that turns right at obstacles, and where one more would make it endless.
//!
//! An obstacle only matters on the walk, and changes nothing before the guard first gets there, so
//! each trial starts at that spot. A table of where each straight run ends lets a trial jump from
//! turn to turn. Most trials soon fall back into the walk, and then their outcome is known.

mod cases;
mod picture;

use std::iter::successors;
use std::mem::replace;

use advent_runner::toolkit::Direction::{Down, Left, Right, Up};
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{OUTSIDE, WALL, find, parse_map};
use crate::puzzles::common::parse::require_one_of_each;

const MAX_TURNS: usize = 300_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 6, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

fn parse(input: &str) -> Result<Bordered> {
    let lab = parse_map(input, "`.`, `#` or `^`", &[*b"..", *b"##", *b"^^"], OUTSIDE)?;
    require_one_of_each(input, "^")?;
    Ok(lab)
}

fn part1(lab: &Bordered) -> Result<usize> {
    Ok(walk(lab)?.len())
}

fn part2(lab: &Bordered) -> Result<usize> {
    Ok(traps(lab)?.len())
}

/// The guard's cell and way at each moment, until the guard leaves.
fn states(lab: &Bordered) -> impl Iterator<Item = (usize, usize)> {
    successors(Some((find(lab, b'^'), Up as usize)), |&(at, way)| match lab.step(at, way) {
        ahead if lab.cells[ahead] == WALL => Some((at, (way + 1) % 4)),
        ahead => (lab.cells[ahead] != OUTSIDE).then_some((ahead, way)),
    })
}

/// The cells stood on, in order, each with the way that the guard faced on first entering it.
fn walk(lab: &Bordered) -> Result<Vec<(usize, usize)>> {
    let (mut faced, mut visits) = (vec![0_u8; lab.cells.len()], Vec::new());
    for (at, way) in states(lab) {
        if faced[at] == 0 {
            visits.push((at, way));
        } else if faced[at] & 1 << way != 0 {
            return Err(Error::new("the guard never leaves the map"));
        }
        faced[at] |= 1 << way;
    }
    Ok(visits)
}

/// For each cell and way, the last cell before an obstacle, or else the cell of the border.
fn run_ends(lab: &Bordered) -> Vec<[u32; 4]> {
    let mut ends = vec![[0; 4]; lab.cells.len()];
    for (early, late) in (0..ends.len()).zip((0..ends.len()).rev()) {
        for (at, way) in [(late, Right), (late, Down), (early, Left), (early, Up)] {
            let (way, ahead) = (way as usize, lab.step(at, way as usize));
            let stops = lab.cells[at] == OUTSIDE || lab.cells[ahead] == WALL;
            ends[at][way] = if stops { at as u32 } else { ends[ahead][way] };
        }
    }
    ends
}

/// The cells on which an obstacle makes the walk endless.
fn traps(lab: &Bordered) -> Result<Vec<usize>> {
    let (walk, ends) = (walk(lab)?, run_ends(lab));
    // When the walk is on each cell facing each way, or 0 for never.
    let mut times = vec![[0_u32; 4]; lab.cells.len()];
    states(lab).zip(1..).for_each(|((at, way), time)| times[at][way] = time);
    // Each turn holds the obstacle of the last trial that made it.
    let mut turned = vec![[0; 4]; lab.cells.len()];
    let (mut budget, mut traps) = (Budget::new(MAX_TURNS, "turns of the guard"), Vec::new());
    for &(obstacle, mut way) in &walk[1..] {
        let before_obstacle = |way: usize| lab.step(obstacle, (way + 2) % 4);
        let mut at = before_obstacle(way);
        let (first, last) = (times[obstacle][way], times[obstacle].into_iter().fold(0, u32::max));
        // After its last time on the obstacle's cell, the walk leads out as it did before.
        while lab.cells[at] != OUTSIDE && times[at][way] < last {
            let is_repeat = replace(&mut turned[at][way], obstacle as u32) == obstacle as u32;
            budget.spend(1)?;
            way = (way + 1) % 4;
            let is_ahead = if way < Left as usize { at < obstacle } else { obstacle < at };
            let is_met = ends[obstacle][way] == ends[at][way] && is_ahead;
            at = if is_met { before_obstacle(way) } else { ends[at][way] as usize };
            // Before its first time there, the walk leads back to where this trial began.
            if is_repeat || (1..first).contains(&times[at][way]) {
                traps.push(obstacle);
                break;
            }
        }
    }
    Ok(traps)
}
