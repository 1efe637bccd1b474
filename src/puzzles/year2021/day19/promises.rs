//! Numbered scanners that each report every beacon in their range.

use advent_runner::toolkit::Point3;
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::assemble::{agrees, assemble};
use super::{Report, parse};
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::promises::needed_by;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    for (number, block) in input.split("\n\n").enumerate() {
        let beacons = block.strip_prefix(&format!("--- scanner {number} ---\n"));
        promises.always(beacons.is_some(), "scanners are numbered from 0")?;
        each_line(promises, beacons.unwrap_or_default(), "~,~,~")?;
    }
    let reports = parse(input)?;
    needed_by(promises, Part::Two, reports.len() >= 2, "there are at least two scanners")?;
    let views = assemble(&reports)?;
    for Report { beacons, .. } in &reports {
        promises.always(beacons.iter().all_unique(), "no scanner lists a beacon twice")?;
        promises
            .usually(is_irregular(beacons), "the distances between beacons hardly ever repeat")?;
    }
    let all_agree =
        (0..views.len()).all(|last| views[..last].iter().all(|view| agrees(view, &views[last])));
    promises.always(all_agree, "a scanner reports every beacon in its range")
}

/// Many solvers know a pair of beacons by its distance alone.
fn is_irregular(beacons: &[Point3]) -> bool {
    let mut distances = Vec::new();
    for (index, &beacon) in beacons.iter().enumerate() {
        let gaps = beacons[..index].iter().map(|&other| other - beacon);
        distances.extend(gaps.map(|Point3 { x, y, z }| x * x + y * y + z * z));
    }
    distances.sort_unstable();
    let repeats = distances.windows(2).filter(|pair| pair[0] == pair[1]).count();
    100 * repeats <= distances.len()
}
