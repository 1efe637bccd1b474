//! Beacon scanner: joining overlapping views of one set of points.
//!
//! The gap between two beacons has the same three lengths in every frame. Scanners that share twelve
//! beacons share 66 gaps, so an index of gaps tells which scanners may fit, and which beacons may be
//! the same. Each such guess is then checked beacon by beacon.

mod assemble;
mod generate;
mod promises;
mod rotation;
mod shrink;

use advent_runner::toolkit::{Point3, Scanner};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashSet;

use self::assemble::{View, assemble};

pub fn solution() -> impl Solution {
    Solver::new(2021, 19, |input| assemble(&parse(input)?))
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

/// How far a scanner sees along each axis.
const RANGE: i64 = 1000;

struct Report<'a> {
    source: &'a str,
    beacons: Vec<Point3>,
}

fn parse(input: &str) -> Result<Vec<Report<'_>>> {
    let (mut scanner, mut reports) = (Scanner::new(input), Vec::<Report>::new());
    while !scanner.is_done() || reports.is_empty() {
        let source = scanner.rest();
        if let Some(report) = reports.last_mut().filter(|_| !source.starts_with("--")) {
            let x = coordinate(&mut scanner, "")?;
            let y = coordinate(&mut scanner, ",")?;
            report.beacons.push(Point3::new(x, y, coordinate(&mut scanner, ",")?));
        } else {
            scanner.integer_after::<u64>("--- scanner")?;
            scanner.expect("---")?;
            reports.push(Report { source, beacons: Vec::new() });
        }
        scanner.end_line()?;
    }
    Ok(reports)
}

fn coordinate(scanner: &mut Scanner, lead: &str) -> Result<i64> {
    scanner.expect(lead)?;
    match (scanner.rest(), scanner.integer()?) {
        (_, value) if (-RANGE..=RANGE).contains(&value) => Ok(value),
        (source, _) => Err(Error::at(source, format!("a scanner sees no further than {RANGE}"))),
    }
}

fn part1(views: &[View]) -> usize {
    let mut beacons = FxHashSet::default();
    for view in views {
        beacons.extend(view.beacons.iter().copied());
    }
    beacons.len()
}

/// Two points are furthest apart along one of the four diagonals of a cube.
fn part2(views: &[View]) -> Option<i64> {
    let spread = |(y, z): (i64, i64)| {
        let along =
            views.iter().map(|view| view.scanner.x + y * view.scanner.y + z * view.scanner.z);
        Some(along.clone().max()? - along.min()?)
    };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(spread).max()
}
