//! Beacon scanner: joining overlapping views of one set of points.
//!
//! The gap between two beacons has the same three lengths in every frame. Scanners that share twelve
//! beacons share 66 gaps, so an index of gaps tells which scanners may fit, and which beacons may be
//! the same. Each such guess is then checked beacon by beacon.

mod cases;
mod fast;

use std::collections::BTreeMap;

use advent_runner::toolkit::{Point3, Scanner};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn solution() -> impl Solution {
    Solver::new(2021, 19, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

/// How far a scanner sees along each axis.
const RANGE: i64 = 1000;
const ROTATIONS: usize = 24;
const SHARED_BEACONS: usize = 12;
const SHARED_GAPS: usize = SHARED_BEACONS * (SHARED_BEACONS - 1) / 2;
const MAX_GAPS: usize = 4_000_000;
/// The most gaps and beacons that are compared. Only beacons in regular patterns come near it.
const MAX_WORK: usize = 30_000_000;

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

#[inline(always)]
fn coordinate(scanner: &mut Scanner, lead: &str) -> Result<i64> {
    scanner.expect(lead)?;
    match (scanner.rest(), scanner.integer()?) {
        (_, value) if (-RANGE..=RANGE).contains(&value) => Ok(value),
        (source, _) => Err(Error::at(source, format!("a scanner sees no further than {RANGE}"))),
    }
}

fn rotate(Point3 { x, y, z }: Point3, rotation: usize) -> Point3 {
    // One of six directions comes to the front, and then there are four turns around it.
    let fronts = [(x, y, z), (y, z, x), (z, x, y), (-x, z, y), (-y, x, z), (-z, y, x)];
    let (x, y, z) = fronts[rotation / 4];
    let (y, z) = [(y, z), (-z, y), (-y, -z), (z, -y)][rotation % 4];
    Point3 { x, y, z }
}

/// A scanner and its distinct beacons, in some frame.
struct View {
    scanner: Point3,
    beacons: Vec<Point3>,
}

/// The positions of two beacons in a view.
type Ends = [u16; 2];

#[derive(PartialEq)]
struct Gap {
    view: usize,
    ends: Ends,
    /// The gaps that have the same three lengths form a ring.
    next_alike: u32,
}

fn spend(work: &mut usize, amount: usize) -> Result<()> {
    *work += amount;
    let problem =
        || format!("the beacons are too regular to match in the limit of {MAX_WORK} comparisons");
    if *work <= MAX_WORK { Ok(()) } else { Err(Error::new(problem())) }
}

/// The gaps of all views, a view after another.
fn gaps(views: &[View]) -> Result<Vec<Gap>> {
    let pairs = |view: &View| view.beacons.len().saturating_pow(2) / 2;
    let most = views.iter().map(pairs).fold(0, usize::saturating_add);
    if most > MAX_GAPS {
        let problem = format!("the scanners may see at most {MAX_GAPS} pairs of beacons");
        return Err(Error::new(problem));
    }
    let (mut gaps, mut rings) = (Vec::<Gap>::with_capacity(most), FxHashMap::default());
    rings.reserve(most);
    for (view, View { beacons, .. }) in views.iter().enumerate() {
        for (second, b) in beacons.iter().enumerate() {
            for (first, a) in beacons[..second].iter().enumerate() {
                let (x, y, z) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y), a.z.abs_diff(b.z));
                let shape = (x.min(y).min(z) as u16, x.max(y).max(z) as u16, (x + y + z) as u16);
                let own = gaps.len() as u32;
                gaps.push(Gap { view, ends: [first as u16, second as u16], next_alike: own });
                let ring = *rings.entry(shape).or_insert(own) as usize;
                gaps[own as usize].next_alike = std::mem::replace(&mut gaps[ring].next_alike, own);
            }
        }
    }
    Ok(gaps)
}

/// Places every scanner in the frame of the first, each by one that is placed already.
fn assemble(reports: &[Report]) -> Result<Vec<View>> {
    let view = |report: &Report| View {
        scanner: Point3::ORIGIN,
        beacons: report.beacons.iter().copied().sorted_unstable().dedup().collect(),
    };
    let mut views = reports.iter().map(view).collect_vec();
    let gaps = gaps(&views)?;
    let (mut is_placed, mut pending, mut work) = (vec![false; views.len()], vec![0], 0);
    let mut doubtful = Vec::new();
    is_placed[0] = true;
    while let Some(known) = pending.pop() {
        let mut matches = BTreeMap::<_, Vec<_>>::new();
        let first = gaps.partition_point(|gap| gap.view < known);
        for gap in gaps[first..].iter().take_while(|gap| gap.view == known) {
            let mut other = &gaps[gap.next_alike as usize];
            while other != gap {
                spend(&mut work, 1)?;
                if !is_placed[other.view] {
                    matches.entry(other.view).or_default().push([gap.ends, other.ends]);
                }
                other = &gaps[other.next_alike as usize];
            }
        }
        for (new, matches) in matches.into_iter().filter(|(_, all)| all.len() >= SHARED_GAPS) {
            let mut fits = fits(&views[known], &views[new], &matches, &mut work)?;
            if fits.len() > 1 {
                doubtful.push(new);
                fits.retain(|fit| agrees(&views[known], fit));
            }
            if let Ok([fit]) = <[View; 1]>::try_from(fits) {
                (views[new], is_placed[new]) = (fit, true);
                pending.push(new);
            }
        }
    }
    let fault = |view: usize, problem| Err(Error::at(reports[view].source, problem));
    if let Some(view) = doubtful.into_iter().find(|&view| !is_placed[view]) {
        fault(view, "this scanner fits in more than one way")
    } else if let Some(view) = is_placed.iter().position(|&is_placed| !is_placed) {
        fault(view, "no chain of twelve shared beacons links this scanner to the first")
    } else {
        Ok(views)
    }
}

/// Every way to turn and move `new` so that enough of its beacons are on those of `known`.
fn fits(known: &View, new: &View, matches: &[[Ends; 2]], work: &mut usize) -> Result<Vec<View>> {
    let mut guesses = Vec::new();
    // A fit accounts for so many of the matches that all but one of those can be passed over.
    for &[ends, new_ends] in &matches[SHARED_GAPS - 1..] {
        spend(work, ROTATIONS)?;
        let [a, b] = ends.map(|end| known.beacons[usize::from(end)]);
        let [c, d] = new_ends.map(|end| new.beacons[usize::from(end)]);
        for rotation in 0..ROTATIONS {
            let turned = rotate(d - c, rotation);
            if turned == b - a || turned == a - b {
                guesses.push((rotation, if turned == b - a { a } else { b } - rotate(c, rotation)));
            }
        }
    }
    let (sorted, mut fits) = (known.beacons.iter().sorted_unstable().collect_vec(), Vec::new());
    for (rotation, scanner) in guesses.into_iter().sorted_unstable().dedup() {
        spend(work, new.beacons.len())?;
        let beacons = new.beacons.iter().map(|&at| rotate(at, rotation) + scanner).collect_vec();
        let shared = beacons.iter().filter(|beacon| sorted.binary_search(beacon).is_ok());
        if shared.count() >= SHARED_BEACONS {
            fits.push(View { scanner, beacons });
        }
    }
    Ok(fits)
}

/// Whether each view has all the other's beacons that are in its range.
fn agrees(a: &View, b: &View) -> bool {
    let is_near = |Point3 { x, y, z }| x.abs().max(y.abs()).max(z.abs()) <= RANGE;
    let in_range = |of: &View, other: &View| {
        other.beacons.iter().copied().filter(|&at| is_near(at - of.scanner)).sorted_unstable()
    };
    in_range(a, b).eq(in_range(b, a))
}

fn count_beacons(views: &[View]) -> usize {
    views.iter().flat_map(|view| &view.beacons).collect::<FxHashSet<_>>().len()
}

/// Two points are furthest apart along one of the four diagonals of a cube.
fn greatest_distance(views: &[View]) -> Option<i64> {
    let spread = |(y, z): (i64, i64)| {
        let along = views.iter().map(|View { scanner: at, .. }| at.x + y * at.y + z * at.z);
        Some(along.clone().max()? - along.min()?)
    };
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter_map(spread).max()
}

fn part1(reports: &[Report]) -> Result<usize> {
    Ok(count_beacons(&assemble(reports)?))
}

fn part2(reports: &[Report]) -> Result<Option<i64>> {
    Ok(greatest_distance(&assemble(reports)?))
}
