//! Race condition: the jumps through walls that shorten a race by enough.
//!
//! One search from each end gives every cell its steps from the start and to the end, so a cheat is
//! judged by a sum. All the cheats that make the same jump are counted together, by laying one
//! table over the other with a shift. Nothing here needs the track to be one corridor.

mod cases;
mod fast;
mod picture;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, claim_neighbours, find, parse_maze};

const SAVING: Param<u32> = Param::new("saving", 100);
/// More than any number of steps, with room to add to it.
const UNREACHED: i32 = i32::MAX / 2;
/// The longest cheat in each part.
const REACH: [usize; 2] = [2, 20];

pub fn solution() -> impl Solution {
    Solver::new(2024, 20, parse)
        .param(SAVING)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

fn parse(input: &str) -> Result<Bordered> {
    parse_maze(input)
}

fn part1(maze: &Bordered, params: &Params) -> Result<usize> {
    count_cheats(maze, REACH[0], params)
}

fn part2(maze: &Bordered, params: &Params) -> Result<usize> {
    count_cheats(maze, REACH[1], params)
}

fn steps_from(maze: &Bordered, mark: u8) -> Vec<i32> {
    let (start, mut steps) = (find(maze, mark), vec![UNREACHED; maze.cells.len()]);
    let mut open: Vec<u8> = maze.cells.iter().map(|&cell| u8::from(cell != WALL)).collect();
    open[start] = 0;
    let onward = |&(at, count): &(usize, i32)| {
        claim_neighbours(maze, &mut open, at, 1, 0).map(move |next| (next, count + 1))
    };
    bfs_reach((start, 0), onward).for_each(|(at, count)| steps[at] = count);
    steps
}

/// For each cell, the steps that a good race has left on getting there, and those it still needs.
fn spare_and_needed(maze: &Bordered, params: &Params) -> Result<(Vec<i32>, Vec<i32>)> {
    let from_start = steps_from(maze, b'S');
    let honest = from_start[find(maze, b'E')];
    if honest == UNREACHED {
        return Err(Error::new("there is no route from `S` to `E`"));
    }
    let allowed = honest - params.get(&SAVING).min(UNREACHED as u32 / 2) as i32;
    let spare = from_start.iter().map(|steps| allowed - steps).collect();
    Ok((spare, steps_from(maze, b'E')))
}

fn count_cheats(maze: &Bordered, reach: usize, params: &Params) -> Result<usize> {
    let (spare, needed) = spare_and_needed(maze, params)?;
    // A margin after each row keeps a jump from running on into the next.
    let margin = reach.min(maze.stride);
    let spare = spare.chunks(maze.stride).collect_vec().join(&vec![-UNREACHED; margin][..]);
    let needed = needed.chunks(maze.stride).collect_vec().join(&vec![UNREACHED; margin][..]);
    let (reach, margin, mut total) = (reach as isize, margin as isize, 0);
    for right in -margin..=margin {
        for down in right.abs() - reach..=reach - right.abs() {
            let shift = down * (maze.stride as isize + margin) + right;
            let starts = spare.get((-shift).max(0) as usize..).unwrap_or_default();
            let ends = needed.get(shift.max(0) as usize..).unwrap_or_default();
            // Comparing with the cells passed over, one fewer than the steps, is a little quicker.
            let passed = (right.abs() + down.abs() - 1) as i32;
            let good = starts.iter().zip(ends).map(|(&spare, needed)| passed + needed < spare);
            total += good.map(u32::from).sum::<u32>() as usize;
        }
    }
    Ok(total)
}
