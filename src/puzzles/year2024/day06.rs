//! Guard gallivant: a walk that turns right at obstacles, and where one more would make it endless.
//!
//! An obstacle only matters on the walk, and changes nothing before the guard first gets there, so
//! each trial starts at that spot. It goes a whole straight leg at a time, and the legs are few
//! enough to stay in the cache. Most trials soon fall back into the walk, and then their outcome
//! is known.

mod cases;
mod picture;

use std::iter::successors;
use std::mem::{replace, take};

use advent_runner::toolkit::Direction::{Left, Up};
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

/// A stretch of floor along a row or a column, in one direction.
#[derive(Clone, Copy, Default)]
struct Leg {
    /// Its last cell, and the leg that the guard turns into there unless the map ends.
    end: u32,
    next: Option<u32>,
    /// When the walk is at its end, or 0 for never.
    time: u32,
    /// The obstacle of the last trial that reached its end.
    trial: u32,
}

/// The legs, and for each cell those that go right and down over it. Each is followed by its reverse.
fn legs(lab: &Bordered) -> (Vec<Leg>, Vec<[u32; 2]>) {
    let is_floor = |at: usize| !matches!(lab.cells[at], WALL | OUTSIDE);
    let (mut legs, mut over) = (Vec::new(), vec![[0; 2]; lab.cells.len()]);
    for (way, step) in [(0, 1), (1, lab.stride)] {
        for start in (step..over.len()).filter(|&at| !is_floor(at - step) && is_floor(at)) {
            let mut beyond = start;
            while is_floor(beyond) {
                (over[beyond][way], beyond) = (legs.len() as u32, beyond + step);
            }
            legs.extend([(beyond - step, way), (start, way + 2)]);
        }
    }
    let leg = |&(end, way): &(usize, usize)| {
        let next =
            (lab.cells[lab.step(end, way)] == WALL).then(|| leg_at(&over, end, (way + 1) % 4));
        Leg { end: end as u32, next, ..Leg::default() }
    };
    (legs.iter().map(leg).collect(), over)
}

fn leg_at(over: &[[u32; 2]], at: usize, way: usize) -> u32 {
    over[at][way % 2] + way as u32 / 2
}

/// The cells on which an obstacle makes the walk endless.
fn traps(lab: &Bordered) -> Result<Vec<usize>> {
    let start = walk(lab)?[0].0;
    let ((mut legs, over), mut last_times) = (legs(lab), vec![0; lab.cells.len()]);
    for ((at, way), time) in states(lab).zip(1..) {
        (last_times[at], legs[leg_at(&over, at, way) as usize].time) = (time, time);
    }
    let (mut budget, mut traps) = (Budget::new(MAX_TURNS, "turns of the guard"), Vec::new());
    for ((obstacle, mut way), first) in states(lab).zip(1..).filter(|it| it.0.0 != start) {
        let last @ 1.. = take(&mut last_times[obstacle]) else { continue };
        let blocked = [0, 1, 2, 3].map(|way| leg_at(&over, obstacle, way));
        let (mut was_met, mut is_met, mut on) = ([false; 4], true, blocked[way]);
        let is_trap = loop {
            budget.spend(1)?;
            let at;
            if is_met {
                if replace(&mut was_met[way], true) {
                    break true;
                }
                at = lab.step(obstacle, (way + 2) % 4);
                on = leg_at(&over, at, (way + 1) % 4);
            } else {
                let leg = &mut legs[on as usize];
                // After its last time on the obstacle's cell, the walk leads out as it did before.
                let Some(next) = leg.next.filter(|_| leg.time < last) else { break false };
                // Before its first time there, it leads back to where this trial began.
                let is_repeat = replace(&mut leg.trial, obstacle as u32) == obstacle as u32;
                if is_repeat || (1..first).contains(&leg.time) {
                    break true;
                }
                (at, on) = (leg.end as usize, next);
            }
            way = (way + 1) % 4;
            is_met = on == blocked[way] && (way < Left as usize) == (at < obstacle);
        };
        traps.extend(is_trap.then_some(obstacle));
    }
    Ok(traps)
}
