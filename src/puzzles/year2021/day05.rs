//! Hydrothermal venture: the points that lie on two or more lines.
//!
//! The lines are drawn on an array of counters that just holds them. Where that would be too large,
//! their ends are enough: lines of one heading overlap in stretches, which sorting finds, and lines of
//! different headings meet in single points.

mod cases;

use advent_runner::toolkit::{Point64, Scanner};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 5, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
}

/// The longest side of an array to draw on.
const MAX_SIDE: i64 = 4096;
/// The most lines on a floor that is too large to draw.
const MAX_LINES: usize = 10_000;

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

fn part2(lines: &[Line]) -> Result<i64> {
    overlaps(lines)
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
        return overlaps_from_ends(lines);
    }
    let offset = |point: Point64| point.y * size.x + point.x;
    let (mut counts, mut overlaps) = (vec![0_u8; (size.x * size.y) as usize], 0);
    for &[from, to] in lines {
        let (first, step) = (offset(from - low), offset((to - from).signum()));
        for steps in 0..1 + (to.x - from.x).max((to.y - from.y).abs()) {
            let count = &mut counts[(first + steps * step) as usize];
            overlaps += i64::from(*count == 1);
            *count = count.saturating_add(1);
        }
    }
    Ok(overlaps)
}

/// Which of a heading's parallel tracks a point is on, and how far along it.
type Place = (i64, i64);
/// The first and the last place, on one track.
type Stretch = (Place, Place);

/// The lines of one heading, as sorted stretches that do not overlap.
struct Family {
    heading: Point64,
    covered: Vec<Stretch>,
    doubled: Vec<Stretch>,
}

fn place(heading: Point64, point: Point64) -> Place {
    (heading.x * point.y - heading.y * point.x, if heading.x == 0 { point.y } else { point.x })
}

fn extend(stretches: &mut Vec<Stretch>, (first, last): Stretch) {
    match stretches.last_mut() {
        Some((_, end)) if first <= *end => *end = last.max(*end),
        _ => stretches.push((first, last)),
    }
}

fn holds(stretches: &[Stretch], place: Place) -> bool {
    let index = stretches.partition_point(|&(_, last)| last < place);
    stretches.get(index).is_some_and(|&(first, _)| first <= place)
}

fn family(lines: &[Line], heading: Point64) -> Family {
    // A line of one point counts as level.
    let own = lines.iter().filter(|&&[from, to]| match from == to {
        true => heading.y == 0,
        false => heading == (to - from).signum(),
    });
    let stretches = own.map(|&[from, to]| (place(heading, from), place(heading, to)));
    let (mut covered, mut doubled): (Vec<Stretch>, _) = (Vec::new(), Vec::new());
    for (first, last) in stretches.sorted() {
        if let Some(&(_, end)) = covered.last().filter(|&&(_, end)| first <= end) {
            extend(&mut doubled, (first, last.min(end)));
        }
        extend(&mut covered, (first, last));
    }
    Family { heading, covered, doubled }
}

/// The whole points at which stretches of two families meet.
fn crossings<'a>(a: &'a Family, b: &'a Family) -> impl Iterator<Item = Point64> + 'a {
    let determinant = place(a.heading, b.heading).0;
    a.covered.iter().cartesian_product(&b.covered).filter_map(move |(on_a, on_b)| {
        // A crossing between whole points is rounded off one of the tracks.
        let point = (b.heading * on_a.0.0 - a.heading * on_b.0.0) / determinant;
        let is_on = |heading, &(first, last)| (first..=last).contains(&place(heading, point));
        (is_on(a.heading, on_a) && is_on(b.heading, on_b)).then_some(point)
    })
}

fn overlaps_from_ends(lines: &[Line]) -> Result<i64> {
    if lines.len() > MAX_LINES {
        return Err(Error::new(format!(
            "at most {MAX_LINES} lines may be spread over more than {MAX_SIDE} rows or columns"
        )));
    }
    let families = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|heading| family(lines, heading.into()));
    let doubled = families.iter().flat_map(|family| &family.doubled);
    let mut overlaps = doubled.map(|(first, last)| last.1 - first.1 + 1).sum();
    for (a, b) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
        for point in crossings(&families[a], &families[b]) {
            let covers = |family: &&Family| holds(&family.covered, place(family.heading, point));
            let doubles = |family: &&Family| holds(&family.doubled, place(family.heading, point));
            // Only the first two families through a point count it.
            if families[..b].iter().filter(covers).count() == 1 {
                overlaps += 1 - families.iter().filter(doubles).count() as i64;
            }
        }
    }
    Ok(overlaps)
}
