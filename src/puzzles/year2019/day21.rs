//! Springdroid adventure: scripts that get a jumping droid across a hull with holes.
//!
//! The droid jumps as soon as there is a hole ahead and ground to land on. When it runs, it must
//! also be able to step or jump on from there. The program's time grows with the script, and what it
//! reports does not depend on it, so a shorter script that nearly always does is tried first.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::intcode::{Machine, budget, parse, result};

/// J = not (A and B and C) and D
const WALK: &str = "OR A J\nAND B J\nAND C J\nNOT J J\nAND D J\nWALK";
/// J = not (A and B and C) and D and (E or H)
const RUN: &str = "OR A J\nAND B J\nAND C J\nNOT J J\nAND D J\nOR E T\nOR H T\nAND T J\nRUN";
/// J = not (A and B and (C or not H)) and D
const SHORT_RUN: &str = "NOT H J\nOR C J\nAND B J\nAND A J\nNOT J J\nAND D J\nRUN";

pub fn solution() -> impl Solution {
    Solver::new(2019, 21, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn part1(machine: &Machine) -> Result<i64> {
    damage(machine, WALK)?.ok_or_else(fallen)
}

fn part2(machine: &Machine) -> Result<i64> {
    match damage(machine, SHORT_RUN)? {
        Some(damage) => Ok(damage),
        None => damage(machine, RUN)?.ok_or_else(fallen),
    }
}

/// What the droid reports, unless it falls.
fn damage(start: &Machine, script: &str) -> Result<Option<i64>> {
    let mut droid = start.clone();
    droid.send_line(script);
    Ok(result(&droid.finish(&mut budget())?))
}

fn fallen() -> Error {
    Error::new("the droid falls: this hull needs another script than the one that real hulls take")
}

#[test]
fn the_longer_script_follows_a_fall() {
    // Reports 999 only if the first letter is an `O`.
    let droid = parse("3,20,1008,20,79,20,1002,20,999,20,4,20,99").unwrap();
    assert_eq!(part2(&droid).unwrap(), 999);
}
