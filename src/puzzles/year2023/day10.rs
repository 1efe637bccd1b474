//! Pipe maze: the length of a loop, and the cells inside it.
//!
//! Following the loop gives its area by the shoelace formula, and Pick's theorem turns the area
//! and the length into the number of cells inside.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::find;
use crate::puzzles::common::parse::require_one_of_each;

pub fn solution() -> impl Solution {
    Solver::new(2023, 10, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

fn parse(input: &str) -> Result<Bordered> {
    let cell = |byte| matches!(byte, b'|' | b'-' | b'L' | b'J' | b'7' | b'F' | b'.' | b'S');
    let maze = Grid::parse(input, "one of `|-LJ7F.S`", |byte| cell(byte).then_some(byte))?;
    require_one_of_each(input, "S")?;
    Ok(Bordered::new(&maze, b'.'))
}

/// The cells from `start` by way of `first` back to `start`, if the pipes lead there.
fn follow(maze: &Bordered, start: usize, first: usize) -> Option<Vec<usize>> {
    let [right, down, left, up] = [1, maze.stride as isize, -1, -(maze.stride as isize)];
    // For each symbol, the steps to the two ends of its pipe.
    let mut ends = [[0; 2]; 256];
    let pipes = [[up, down], [left, right], [up, right], [up, left], [down, left], [down, right]];
    "|-LJ7F".bytes().zip(pipes).for_each(|(symbol, pipe)| ends[usize::from(symbol)] = pipe);
    let (mut at, mut step, mut cells) = (first, first as isize - start as isize, vec![start]);
    loop {
        cells.push(at);
        let [one, other] = ends[usize::from(maze.cells[at])];
        // One end leads back and so cancels the last step, which leaves the other.
        if (step + one) * (step + other) != 0 {
            return (at == start).then_some(cells);
        }
        step += one + other;
        at = at.wrapping_add_signed(step);
    }
}

/// The cells of the loop, with `S` at both ends.
fn find_loop(maze: &Bordered) -> Result<Vec<usize>> {
    let (start, mut found) = (find(maze, b'S'), None::<Vec<usize>>);
    for first in maze.neighbours(start) {
        if !found.as_ref().is_some_and(|cells| cells.ends_with(&[first, start]))
            && let Some(cells) = follow(maze, start, first)
            && found.replace(cells).is_some()
        {
            return Err(Error::new("two loops pass through `S`"));
        }
    }
    found.ok_or_else(|| Error::new("no loop passes through `S`"))
}

fn part1(maze: &Bordered) -> Result<usize> {
    Ok(find_loop(maze)?.len() / 2)
}

fn part2(maze: &Bordered) -> Result<i64> {
    Ok(inside(&find_loop(maze)?, maze.stride))
}

fn inside(cells: &[usize], stride: usize) -> i64 {
    let (mut x, mut area) = (0, 0);
    for step in cells.windows(2).map(|pair| pair[1] as i64 - pair[0] as i64) {
        let right = step * i64::from(step.abs() == 1);
        (x, area) = (x + right, area + x * (step - right));
    }
    area.abs() / stride as i64 - cells.len() as i64 / 2 + 1
}
