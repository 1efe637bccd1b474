//! Guard gallivant: a walk that turns right at obstacles, and where one more would make it endless.
//!
//! An obstacle only matters on the walk, and changes nothing before the guard first gets there, so
//! each trial starts at that spot. A table of where each straight run ends lets a trial jump from
//! turn to turn.

mod generate;
mod legs;
mod picture;
mod promises;

use advent_runner::toolkit::Direction;
use advent_runner::{Error, Part, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{OUTSIDE, WALL, find, parse_map};
use crate::puzzles::common::parse::require_one_of_each;

const MAX_TURNS: usize = 300_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 6, parse)
        .part1(|lab: &Bordered| walk(lab).map(|walk| walk.len()))
        .part2(legs::part2)
        .variant(Part::Two, "plain", |lab: &Bordered| traps(lab).map(|traps| traps.len()))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<Bordered> {
    let lab = parse_map(input, "`.`, `#` or `^`", &[*b"..", *b"##", *b"^^"], OUTSIDE)?;
    require_one_of_each(input, "^")?;
    Ok(lab)
}

/// The cells stood on, in order, each with the way that the guard faced on first entering it.
fn walk(lab: &Bordered) -> Result<Vec<(usize, usize)>> {
    let cells = &lab.cells[..];
    let (mut at, mut way) = (find(lab, b'^'), Direction::Up as usize);
    let (mut faced, mut visits) = (vec![0_u8; cells.len()], Vec::new());
    while cells[at] != OUTSIDE {
        let faced = &mut faced[at];
        if *faced == 0 {
            visits.push((at, way));
        } else if *faced & 1 << way != 0 {
            return Err(Error::new("the guard never leaves the map"));
        }
        *faced |= 1 << way;
        let ahead = lab.neighbours(at)[way];
        if cells[ahead] == WALL {
            way = (way + 1) % 4;
        } else {
            at = ahead;
        }
    }
    Ok(visits)
}

/// For each cell and way, the last cell before an obstacle, or else the cell of the border.
fn run_ends(lab: &Bordered) -> Vec<[u32; 4]> {
    let cells = &lab.cells[..];
    let mut table = vec![[0; 4]; cells.len()];
    let ends = &mut table[..];
    let mut fill = |at: usize, way: usize| {
        ends[at][way] = if cells[at] == OUTSIDE {
            at as u32
        } else {
            let ahead = lab.neighbours(at)[way];
            if cells[ahead] == WALL { at as u32 } else { ends[ahead][way] }
        };
    };
    for early in 0..cells.len() {
        let late = cells.len() - 1 - early;
        fill(late, Direction::Right as usize);
        fill(late, Direction::Down as usize);
        fill(early, Direction::Left as usize);
        fill(early, Direction::Up as usize);
    }
    table
}

/// The cells on which an obstacle makes the walk endless.
fn traps(lab: &Bordered) -> Result<Vec<usize>> {
    let (walk, ends) = (walk(lab)?, run_ends(lab));
    let (cells, ends) = (&lab.cells[..], &ends[..]);
    // Each turn holds the obstacle of the last trial that made it.
    let turned = &mut vec![[0_u32; 4]; cells.len()][..];
    let (mut budget, mut traps) = (Budget::new(MAX_TURNS, "turns of the guard"), Vec::new());
    for &(obstacle, mut way) in &walk[1..] {
        let stops = lab.neighbours(obstacle);
        let (mut at, mut turns) = (stops[way ^ 2], 0);
        while cells[at] != OUTSIDE {
            if turned[at][way] == obstacle as u32 {
                traps.push(obstacle);
                break;
            }
            turned[at][way] = obstacle as u32;
            (way, turns) = ((way + 1) % 4, turns + 1);
            let end = ends[at][way] as usize;
            let is_ahead =
                if way < Direction::Left as usize { at < obstacle } else { obstacle < at };
            let is_met = ends[obstacle][way] as usize == end && is_ahead;
            at = if is_met { stops[way ^ 2] } else { end };
        }
        budget.spend(turns)?;
    }
    Ok(traps)
}
