//! Placing every scanner in the frame of the first, each by one that is placed already.

use advent_runner::toolkit::Point3;
use advent_runner::{Error, Result};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::rotation::{ROTATIONS, rotate};
use super::{RANGE, Report};

const SHARED_BEACONS: usize = 12;
const SHARED_GAPS: usize = SHARED_BEACONS * (SHARED_BEACONS - 1) / 2;
const MAX_GAPS: usize = 4_000_000;
/// The most gaps and beacons that are compared. Only beacons in regular patterns come near it.
const MAX_WORK: usize = 30_000_000;

/// A scanner and its distinct beacons, in some frame.
#[derive(Clone)]
pub struct View {
    pub scanner: Point3,
    pub beacons: Vec<Point3>,
}

#[derive(Clone, Copy)]
struct Gap {
    view: usize,
    ends: Ends,
    /// The gaps that have the same three lengths form a ring.
    next_alike: u32,
}

/// The positions of two beacons in a view.
type Ends = [u16; 2];

fn spend(work: &mut usize, amount: usize) -> Result<()> {
    *work += amount;
    if *work <= MAX_WORK {
        return Ok(());
    }
    Err(Error::new(format!(
        "the beacons are too regular to match in the limit of {MAX_WORK} comparisons"
    )))
}

/// The gaps of all views, a view after another.
fn gaps(views: &[View]) -> Result<Vec<Gap>> {
    let pairs = |view: &View| view.beacons.len().saturating_pow(2) / 2;
    let most = views.iter().map(pairs).fold(0, usize::saturating_add);
    if most > MAX_GAPS {
        return Err(Error::new(format!(
            "the scanners may see at most {MAX_GAPS} pairs of beacons"
        )));
    }
    let (mut gaps, mut rings) = (Vec::<Gap>::with_capacity(most), FxHashMap::default());
    rings.reserve(most);
    for (view, View { beacons, .. }) in views.iter().enumerate() {
        for (second, b) in beacons.iter().enumerate() {
            for (first, a) in beacons[..second].iter().enumerate() {
                let (x, y, z) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y), a.z.abs_diff(b.z));
                let shape = x.min(y).min(z) << 32 | x.max(y).max(z) << 16 | (x + y + z);
                let own = gaps.len() as u32;
                gaps.push(Gap { view, ends: [first as u16, second as u16], next_alike: own });
                let ring = *rings.entry(shape).or_insert(own) as usize;
                gaps[own as usize].next_alike = std::mem::replace(&mut gaps[ring].next_alike, own);
            }
        }
    }
    Ok(gaps)
}

pub fn assemble(reports: &[Report]) -> Result<Vec<View>> {
    let view = |report: &Report| View {
        scanner: Point3::ORIGIN,
        beacons: report.beacons.iter().copied().sorted_unstable().dedup().collect(),
    };
    let mut views = reports.iter().map(view).collect_vec();
    let gaps = gaps(&views)?;
    let (mut is_placed, mut pending, mut work) = (vec![false; views.len()], vec![0], 0);
    let (mut doubtful, mut matches) = (Vec::new(), vec![Vec::new(); views.len()]);
    is_placed[0] = true;
    while let Some(known) = pending.pop() {
        let mut candidates = Vec::new();
        let first = gaps.partition_point(|gap| gap.view < known);
        for (own, gap) in (first..).zip(gaps[first..].iter().take_while(|gap| gap.view == known)) {
            let (mut next, mut others) = (gap.next_alike as usize, 0);
            while next != own {
                let Gap { view, ends, next_alike } = gaps[next];
                if !is_placed[view] {
                    if matches[view].is_empty() {
                        candidates.push(view);
                    }
                    matches[view].push([gap.ends, ends]);
                }
                (next, others) = (next_alike as usize, others + 1);
            }
            spend(&mut work, others + usize::from(others > 0))?;
        }
        candidates.sort_unstable();
        for new in candidates {
            let mut fits = fits(&views[known], &views[new], &matches[new], &mut work)?;
            matches[new].clear();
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
    if let Some(&view) = doubtful.iter().find(|&&view| !is_placed[view]) {
        return fault(view, "this scanner fits in more than one way");
    }
    match is_placed.iter().position(|&is_placed| !is_placed) {
        Some(view) => {
            fault(view, "no chain of twelve shared beacons links this scanner to the first")
        }
        None => Ok(views),
    }
}

/// Every way to turn and move `new` so that enough of its beacons are on those of `known`.
fn fits(known: &View, new: &View, matches: &[[Ends; 2]], work: &mut usize) -> Result<Vec<View>> {
    if matches.len() < SHARED_GAPS {
        return Ok(Vec::new());
    }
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
    guesses.sort_unstable();
    guesses.dedup();
    let (sorted, mut fits) =
        (known.beacons.iter().copied().sorted_unstable().collect_vec(), Vec::new());
    for (rotation, scanner) in guesses {
        spend(work, new.beacons.len())?;
        let beacons =
            new.beacons.iter().map(|&beacon| rotate(beacon, rotation) + scanner).collect_vec();
        if beacons.iter().filter(|beacon| sorted.binary_search(beacon).is_ok()).count()
            >= SHARED_BEACONS
        {
            fits.push(View { scanner, beacons });
        }
    }
    Ok(fits)
}

/// Whether each view has all the other's beacons that are in its range.
pub fn agrees(a: &View, b: &View) -> bool {
    let in_range = |of: &View, other: &View| {
        let is_near = |Point3 { x, y, z }| x.abs().max(y.abs()).max(z.abs()) <= RANGE;
        other
            .beacons
            .iter()
            .copied()
            .filter(|&beacon| is_near(beacon - of.scanner))
            .sorted_unstable()
            .collect_vec()
    };
    in_range(a, b) == in_range(b, a)
}
