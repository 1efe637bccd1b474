//! The arsonist's lullaby: jump, turn right, and jump again until you leave the grid.
//!
//! Each pose has exactly one next pose. If leaving the grid counts as staying put, every walk
//! ends in a cycle, and Brent's algorithm finds it in constant memory: a cycle of one pose is the
//! way out, and a longer one is a walk that never ends.

mod cases;
mod picture;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::directed::cycle_detection::brent;

use crate::puzzles::common::notation::{parse_grid, words};

pub fn solution() -> impl Solution {
    Solver::named("golf", "lullaby", parse).part1(part1).cases(cases::ALL).picture(picture::draw)
}

/// A position and a heading.
type Pose = (Point, Direction);

const START: Pose = (Point::ORIGIN, Direction::Right);

fn parse(input: &str) -> Result<Grid<u64>> {
    let (first, rest) = input.trim_start().split_once('\n').unwrap_or((input, ""));
    let size = Some(first.trim())
        .filter(|line| words(line).count() == 1 && !line.starts_with('[') && !rest.is_empty());
    let positive = |word: &str| {
        let number = word.parse().ok().filter(|&number: &u64| number > 0);
        number.ok_or_else(|| Error::at(word, format!("expected a number from 1 to {}", u64::MAX)))
    };
    let declared = size.map(positive).transpose()?;
    let grid = parse_grid(if size.is_some() { rest } else { input }, |word, _| positive(word))?;
    match (grid.height(), grid.width()) {
        (rows, columns) if rows != columns => {
            Err(Error::new(format!("the grid is not square: {rows} rows of {columns}")))
        }
        (side, _) if declared.is_some_and(|declared| declared != side as u64) => {
            Err(Error::at(first, format!("expected {side}, the size of the grid below")))
        }
        (1, _) => Err(Error::new("the grid must be at least 2 x 2")),
        _ => Ok(grid),
    }
}

/// The next pose, or `None` if the jump leaves the grid.
fn jump(grid: &Grid<u64>, (at, facing): Pose) -> Option<Pose> {
    let landing = at + facing.offset() * grid[at].min(grid.width() as u64) as i32;
    grid.contains(landing).then(|| (landing, facing.turn_right()))
}

/// The length of the walk's final cycle, its first pose, and the number of jumps before that.
fn ending(grid: &Grid<u64>) -> (usize, Pose, usize) {
    brent(START, |pose| jump(grid, pose).unwrap_or(pose))
}

fn part1(grid: &Grid<u64>) -> Result<u64> {
    match ending(grid) {
        (1, (last, _), _) => Ok(grid[last]),
        (length, ..) => Err(Error::new(format!(
            "the walker never leaves: he circles in a loop of {length} jumps"
        ))),
    }
}
