//! Smoke basin: the low points of a height map, and the regions between its ridges.
//!
//! A breadth-first search floods each basin from its first cell. It does not start from the low
//! points, so a basin with a level floor or with two of them still counts once.

mod dense;
mod generate;
mod picture;
mod promises;
mod shrink;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;

pub fn solution() -> impl Solution {
    Solver::new(2021, 9, Grid::digits)
        .part1(part1)
        .part2(part2)
        .variant(Part::Two, "dense", |map: &Grid<u8>| largest_three(dense::basin_sizes(map)))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
}

const RIDGE: u8 = 9;

fn low_points(map: &Grid<u8>) -> Vec<Point> {
    // No height reaches the border's.
    let (Bordered { cells, stride, .. }, mut points) = (Bordered::new(map, RIDGE + 1), Vec::new());
    let (width, mut is_low) = (map.width(), vec![false; map.width()]);
    for y in 0..map.height() {
        let row = |x: usize, down: usize| &cells[(y + down) * stride + x..][..width];
        let (above, left, heights, right, below) =
            (row(1, 0), row(0, 1), row(1, 1), row(2, 1), row(1, 2));
        // Without branches, this vectorises.
        for (x, is_low) in is_low[..width].iter_mut().enumerate() {
            *is_low = heights[x] < above[x].min(below[x]).min(left[x]).min(right[x]);
        }
        for (x, &is_low) in is_low.iter().enumerate() {
            if is_low {
                points.push(Point::new(x as i32, y as i32));
            }
        }
    }
    points
}

fn part1(map: &Grid<u8>) -> u64 {
    low_points(map).into_iter().map(|point| u64::from(map[point]) + 1).sum()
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
    let Some(third) = sizes.len().checked_sub(3) else {
        return Err(Error::new(format!(
            "three basins are needed, and the map has {}",
            sizes.len()
        )));
    };
    sizes.select_nth_unstable(third);
    Ok(sizes[third..].iter().map(|&size| size as u128).product())
}
