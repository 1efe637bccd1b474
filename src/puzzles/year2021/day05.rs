//! Hydrothermal venture: the points that lie on two or more lines.
//!
//! The lines are drawn on an array of counters that just holds them. Where that would be too large,
//! [`sparse`] works from the ends of the lines alone.

mod generate;
mod promises;
mod rows;
mod sparse;

use advent_runner::toolkit::{Point64, Scanner};
use advent_runner::{Error, Part, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 5, parse)
        .part1(|lines: &[Line]| rows::overlaps(lines, false).map_or_else(|| part1(lines), Ok))
        .part2(|lines: &[Line]| rows::overlaps(lines, true).map_or_else(|| overlaps(lines), Ok))
        .variant(Part::One, "plain", part1)
        .variant(Part::Two, "plain", overlaps)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

/// The longest side of an array to draw on.
const MAX_SIDE: i64 = 4096;

/// The two ends, in ascending order.
type Line = [Point64; 2];

fn parse(input: &str) -> Result<Vec<Line>> {
    let point = |line: &mut Scanner| -> Result<Point64> {
        Ok(Point64::new(line.integer::<i32>()?.into(), line.integer_after::<i32>(",")?.into()))
    };
    some_lines(input, "a line of vents", |line| {
        let (source, from) = (line.rest(), point(line)?);
        line.expect("->")?;
        let to = point(line)?;
        let Point64 { x, y } = to - from;
        if x == 0 || y == 0 || x.abs() == y.abs() {
            Ok([from.min(to), from.max(to)])
        } else {
            Err(Error::at(source, "this line is not level, upright or at 45 degrees"))
        }
    })
}

fn is_straight([from, to]: &Line) -> bool {
    from.x == to.x || from.y == to.y
}

fn part1(lines: &[Line]) -> Result<i64> {
    overlaps(&lines.iter().copied().filter(is_straight).collect::<Vec<_>>())
}

fn overlaps(lines: &[Line]) -> Result<i64> {
    let Some(&[first, _]) = lines.first() else { return Ok(0) };
    let (mut low, mut high) = (first, first);
    for end in lines.as_flattened() {
        low = Point64::new(low.x.min(end.x), low.y.min(end.y));
        high = Point64::new(high.x.max(end.x), high.y.max(end.y));
    }
    let size = high - low + (1, 1);
    if size.x.max(size.y) > MAX_SIDE {
        return sparse::overlaps(lines);
    }
    let offset = |point: Point64| point.y * size.x + point.x;
    let (counts, mut overlaps) = (&mut vec![0_u8; (size.x * size.y) as usize][..], 0);
    for &[from, to] in lines {
        let (mut cell, last) = (offset(from - low), offset(to - low));
        let step = offset((to - from).signum());
        loop {
            let count = &mut counts[cell as usize];
            overlaps += (*count == 1) as i64;
            *count += (*count < 2) as u8;
            if cell == last {
                break;
            }
            cell += step;
        }
    }
    Ok(overlaps)
}
