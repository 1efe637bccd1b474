//! Disk defragmentation: the set bits of 128 knot hashes, and the regions that they form.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::knot::hash;
use crate::puzzles::common::maps::claim_neighbours;
use crate::puzzles::common::parse::only_line;

const SIDE: usize = 128;
const MAX_KEY: usize = 4000;

const FREE: u8 = 0;
const USED: u8 = 1;

pub fn solution() -> impl Solution {
    Solver::new(2017, 14, parse)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<&str> {
    let key = only_line(input, |line| line.run("a key", |byte| !byte.is_ascii_control()))?;
    match key.trim_end() {
        key if key.len() <= MAX_KEY => Ok(key),
        key => Err(Error::at(key, format!("the key is past the limit of {MAX_KEY} characters"))),
    }
}

fn part1(key: &str) -> u32 {
    rows(key).iter().map(|row| row.count_ones()).sum()
}

fn part2(key: &str) -> usize {
    regions(&disk(key), &mut |_, _| {})
}

fn rows(key: &str) -> Vec<u128> {
    (0..SIDE).map(|row| hash(&format!("{key}-{row}"))).collect()
}

fn disk(key: &str) -> Grid<u8> {
    let rows = rows(key);
    Grid::from_fn(SIDE, SIDE, |at| (rows[at.y as usize] >> (127 - at.x)) as u8 & USED)
}

/// Counts the regions, and tells `visit` of each used square and the number of its region.
fn regions(disk: &Grid<u8>, visit: &mut dyn FnMut(Point, usize)) -> usize {
    let disk = Bordered::new(disk, FREE);
    let (mut cells, mut count) = (disk.cells.clone(), 0);
    for start in 0..cells.len() {
        if std::mem::replace(&mut cells[start], FREE) == USED {
            bfs_reach(start, |&at| claim_neighbours(&disk, &mut cells, at, USED, FREE))
                .for_each(|at| visit(disk.point(at), count));
            count += 1;
        }
    }
    count
}
