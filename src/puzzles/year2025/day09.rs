//! Movie theatre: the largest rectangle between two corners of a loop, anywhere or within the loop.
//!
//! Without the loop, only corners that no other lies beyond can be best. Those at two opposite sides
//! form two staircases, and as one end moves along its staircase, its best partner never moves back.
//! So settling the middle corner halves the partners of the rest.

mod generate;
mod groups;
mod inside;
mod promises;
mod shrink;
mod simple;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::parse::coordinate;

pub fn solution() -> impl Solution {
    Solver::new(2025, 9, parse)
        .part1(part1)
        .part2(inside::largest)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(simple::shortcut())
}

/// A column and a row, wide enough for areas.
type Tile = (i128, i128);

fn parse(input: &str) -> Result<Vec<Tile>> {
    let lines = parse_lines(input, |line| {
        let (source, x) = (line.rest(), coordinate(line)?);
        line.expect(",")?;
        Ok((source, (i128::from(x), i128::from(coordinate(line)?))))
    })?;
    if lines.len() < 2 {
        return Err(Error::new("expected at least two tiles"));
    }
    for (&(source, a), &(_, b)) in lines.iter().circular_tuple_windows() {
        if a.0 != b.0 && a.1 != b.1 {
            let message =
                format!("this tile shares no row or column with the next, {},{}", b.0, b.1);
            return Err(Error::at(source, message));
        }
    }
    Ok(lines.into_iter().map(|(_, tile)| tile).collect())
}

fn part1(tiles: &[Tile]) -> i128 {
    let along_diagonal = |flip: i128| {
        let sorted = tiles.iter().map(|&(x, y)| (x, y * flip)).sorted_unstable().collect_vec();
        let (mut starts, mut ends) = (Vec::<Tile>::new(), Vec::<Tile>::new());
        for tile in sorted {
            if starts.last().is_none_or(|last| tile.1 < last.1) {
                starts.push(tile);
            }
            while ends.pop_if(|last| last.1 <= tile.1).is_some() {}
            ends.push(tile);
        }
        largest_between(&starts, &ends)
    };
    along_diagonal(1).max(along_diagonal(-1))
}

/// In both staircases x rises and y falls. An end that is not beyond its start gives no area.
fn largest_between(starts: &[Tile], ends: &[Tile]) -> i128 {
    let middle = starts.len() / 2;
    let Some(start) = starts.get(middle) else { return 0 };
    let areas = ends.iter().map(|end| (end.0 - start.0 + 1) * (end.1 - start.1 + 1));
    let (area, partner) = areas.zip(0..).max().unwrap_or_default();
    area.max(largest_between(&starts[..middle], &ends[..=partner]))
        .max(largest_between(&starts[middle + 1..], &ends[partner..]))
}
