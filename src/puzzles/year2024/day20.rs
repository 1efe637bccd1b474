//! Race condition: the jumps through walls that shorten a race by enough.
//!
//! One search from each end gives every cell its steps from the start and to the end. A cheat is
//! then judged by a sum, for each cell and each other in the diamond around it. Nothing here needs
//! the track to be one corridor.

mod corridor;
mod generate;
mod picture;
mod promises;
mod shrink;

use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, claim_neighbours, find, parse_maze};

const SAVING: Param<u32> = Param::new("saving", 100);
/// More than any number of steps, with room to add to it.
const UNREACHED: i32 = i32::MAX / 2;

pub fn solution() -> impl Solution {
    Solver::new(2024, 20, parse_maze)
        .param(SAVING)
        .part1(|maze: &Bordered, params: &Params| count(maze, Part::One, params))
        .part2(|maze: &Bordered, params: &Params| count(maze, Part::Two, params))
        .variant(Part::One, "corridor", |maze: &Bordered, params: &Params| {
            corridor::count(maze, Part::One, params)
        })
        .variant(Part::Two, "corridor", |maze: &Bordered, params: &Params| {
            corridor::count(maze, Part::Two, params)
        })
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
}

fn longest_cheat(part: Part) -> usize {
    if part == Part::One { 2 } else { 20 }
}

fn steps_from(maze: &Bordered, start: usize) -> Vec<i32> {
    let (mut table, mut cells) = (vec![UNREACHED; maze.cells.len()], maze.cells.clone());
    (cells[find(maze, b'S')], cells[find(maze, b'E')]) = (b'.', b'.');
    cells[start] = WALL;
    let (steps, cells) = (&mut table[..], &mut cells[..]);
    let onward = |&(at, count): &(usize, i32)| {
        claim_neighbours(maze, cells, at, b'.', WALL).map(move |next| (next, count + 1))
    };
    bfs_reach((start, 0), onward).for_each(|(at, count)| steps[at] = count);
    table
}

struct Race {
    from_start: Vec<i32>,
    to_end: Vec<i32>,
    /// The most steps that a race with a good cheat may take.
    allowed: i32,
}

impl Race {
    fn new(maze: &Bordered, params: &Params) -> Result<Self> {
        let (from_start, end) = (steps_from(maze, find(maze, b'S')), find(maze, b'E'));
        let honest = from_start[end];
        if honest == UNREACHED {
            return Err(Error::new("there is no route from `S` to `E`"));
        }
        let reached = from_start.iter().filter(|&&steps| steps != UNREACHED).count();
        // When the route is all there is, the second search would only count it backward.
        let to_end = if reached as i32 == honest + 1 {
            from_start
                .iter()
                .map(|&steps| if steps == UNREACHED { steps } else { honest - steps })
                .collect()
        } else {
            steps_from(maze, end)
        };
        let allowed = honest - params.get(&SAVING).min(UNREACHED as u32) as i32;
        Ok(Self { from_start, to_end, allowed })
    }

    /// The good cheats of at most `reach` steps that start at `from`.
    fn cheats_from(&self, from: usize, reach: usize, stride: usize) -> usize {
        if self.from_start[from] > self.allowed {
            return 0;
        }
        let (spare, to_end) = (self.allowed - self.from_start[from], &self.to_end[..]);
        let (x, y, mut count) = (from % stride, from / stride, 0_u32);
        for row in y.saturating_sub(reach)..(y + reach + 1).min(to_end.len() / stride) {
            let rise = row.abs_diff(y);
            let (left, right) =
                (x.saturating_sub(reach - rise), (x + reach - rise + 1).min(stride));
            let ends = &to_end[row * stride + left..row * stride + right];
            let (runs, spare) = (&RUNS[20 + left - x..][..ends.len()], spare - rise as i32);
            let mut column = 0;
            while column < ends.len() {
                count += (ends[column] + runs[column] <= spare) as u32;
                column += 1;
            }
        }
        count as usize
    }
}

/// The distance from the middle of each column of the widest diamond.
static RUNS: [i32; 41] = {
    let (mut runs, mut column) = ([0; 41], 0);
    while column < runs.len() {
        runs[column] = column.abs_diff(20) as i32;
        column += 1;
    }
    runs
};

fn count(maze: &Bordered, part: Part, params: &Params) -> Result<usize> {
    let (race, reach) = (Race::new(maze, params)?, longest_cheat(part));
    Ok((0..maze.cells.len()).map(|from| race.cheats_from(from, reach, maze.stride)).sum())
}
