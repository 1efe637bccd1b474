//! Smoke basin: the low points of a height map, and the regions between its ridges.
//!
//! A breadth-first search floods each basin from its first cell. It does not start from the low
//! points, so a basin with a level floor or with two of them still counts once.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

pub fn solution() -> impl Solution {
    Solver::new(2021, 9, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

const RIDGE: u8 = 9;

fn parse(input: &str) -> Result<Grid<u8>> {
    Grid::digits(input)
}

fn low_points(map: &Grid<u8>) -> impl Iterator<Item = Point> {
    map.points().filter(|&at| map.neighbours(at).all(|next| map[next] > map[at]))
}

fn part1(map: &Grid<u8>) -> u64 {
    low_points(map).map(|point| u64::from(map[point]) + 1).sum()
}

/// The cells of each basin.
fn basins(map: &Grid<u8>) -> Vec<Vec<Point>> {
    let (mut dry, mut basins) = (map.map(|&height| height != RIDGE), Vec::new());
    for start in map.points() {
        if std::mem::take(&mut dry[start]) {
            let spread = |&from: &Point| {
                let flood = |to| dry.get_mut(to).is_some_and(std::mem::take).then_some(to);
                from.neighbours().map(flood).into_iter().flatten()
            };
            basins.push(bfs_reach(start, spread).collect());
        }
    }
    basins
}

fn part2(map: &Grid<u8>) -> Result<u128> {
    largest_three(basins(map).iter().map(Vec::len).collect())
}

fn largest_three(mut sizes: Vec<usize>) -> Result<u128> {
    sizes.sort_unstable();
    match sizes[..] {
        [.., a, b, c] => Ok(a as u128 * b as u128 * c as u128),
        _ => Err(Error::new(format!("three basins are needed, and the map has {}", sizes.len()))),
    }
}
