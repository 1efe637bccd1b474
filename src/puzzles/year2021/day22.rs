//! Reactor reboot: the cells left on by a list of cuboids that switch them.
//!
//! A cell is on if the last cuboid over it says so. The answer is therefore the sum, over the `on`
//! cuboids, of what no later one covers, found by cutting those away one at a time. A long list is first
//! halved by planes, so that cuboids far apart are never compared.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::{range, some_lines};

pub fn solution() -> impl Solution {
    Solver::new(2021, 22, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .notes(cases::notes)
}

/// The most times that one cuboid is compared with another.
const MAX_WORK: usize = 300_000_000;
/// A list this short is not worth halving.
const FEW_STEPS: usize = 64;
/// This many covers are subtracted without cutting, which takes twice as long with each one more.
const FEW_COVERS: usize = 6;
/// The cells that part one counts.
const REGION: Cuboid = Cuboid { start: [-50; 3], end: [51; 3] };

/// The cells from `start` up to but not including `end`, on each axis.
#[derive(Clone, Copy, PartialEq)]
struct Cuboid {
    start: [i64; 3],
    end: [i64; 3],
}

#[derive(Clone, Copy)]
struct Step {
    is_on: bool,
    cuboid: Cuboid,
}

impl Cuboid {
    fn meets(&self, other: &Self) -> bool {
        let Self { start, end } = self.overlap(other);
        (start[0] < end[0]) & (start[1] < end[1]) & (start[2] < end[2])
    }

    fn holds(&self, other: &Self) -> bool {
        self.overlap(other) == *other
    }

    /// The cells in both. If there are none, it ends too soon on some axis.
    fn overlap(mut self, other: &Self) -> Self {
        for axis in 0..3 {
            self.start[axis] = self.start[axis].max(other.start[axis]);
            self.end[axis] = self.end[axis].min(other.end[axis]);
        }
        self
    }

    /// The parts before and from the plane at `at`.
    fn cut(self, axis: usize, at: i64) -> [Self; 2] {
        let mut parts = [self; 2];
        (parts[0].end[axis], parts[1].start[axis]) = (at, at);
        parts
    }

    /// The cells in none of `covers`. Each takes away what the later ones leave of its overlap.
    fn volume_without(&self, covers: &[&Self]) -> u128 {
        let mut cells = (0..3).map(|axis| (self.end[axis] - self.start[axis]) as u128).product();
        for (index, cover) in covers.iter().enumerate().filter(|(_, cover)| self.meets(cover)) {
            cells -= self.overlap(cover).volume_without(&covers[index + 1..]);
        }
        cells
    }
}

fn parse(input: &str) -> Result<Vec<Step>> {
    some_lines(input, "a step", |line| {
        let is_on = line.eat("on");
        if !is_on && !line.eat("off") {
            return Err(line.expected("`on` or `off`"));
        }
        let mut ranges = [range(line, "x")?; 3];
        for (axis, name) in [(1, "y"), (2, "z")] {
            line.expect(",")?;
            ranges[axis] = range(line, name)?;
        }
        let (start, end) = (ranges.map(|(first, _)| first), ranges.map(|(_, last)| last + 1));
        Ok(Step { is_on, cuboid: Cuboid { start, end } })
    })
}

fn part1(steps: &[Step]) -> Result<u128> {
    cells_on(&within(steps, &REGION), &mut 0)
}

fn part2(steps: &[Step]) -> Result<u128> {
    cells_on(steps, &mut 0)
}

/// The steps as they act on `region`, from the last one that covers it all.
fn within(steps: &[Step], region: &Cuboid) -> Vec<Step> {
    let mut inside = Vec::new();
    for step in steps.iter().filter(|step| step.cuboid.meets(region)) {
        if step.cuboid.holds(region) {
            inside.clear();
        }
        inside.push(Step { cuboid: step.cuboid.overlap(region), ..*step });
    }
    inside
}

fn cells_on(steps: &[Step], work: &mut usize) -> Result<u128> {
    if let Some([before, after]) = halves(steps) {
        return Ok(cells_on(&before, work)? + cells_on(&after, work)?);
    }
    let on = steps.iter().enumerate().filter(|(_, step)| step.is_on);
    on.map(|(index, step)| uncovered(step.cuboid, &steps[index + 1..], work)).sum()
}

/// The steps on either side of a plane, if some plane makes both lists much shorter.
fn halves(steps: &[Step]) -> Option<[Vec<Step>; 2]> {
    const SPACE: Cuboid = Cuboid { start: [i64::MIN; 3], end: [i64::MAX; 3] };
    if steps.len() <= FEW_STEPS {
        return None;
    }
    (0..3).find_map(|axis| {
        let centre = |step: &Step| step.cuboid.start[axis].midpoint(step.cuboid.end[axis]);
        let mut centres: Vec<_> = steps.iter().map(centre).collect();
        let middle = *centres.select_nth_unstable(steps.len() / 2).1;
        let halves = SPACE.cut(axis, middle).map(|side| within(steps, &side));
        halves.iter().all(|half| 3 * half.len() <= 2 * steps.len()).then_some(halves)
    })
}

/// The number of cells of `cuboid` that are in none of `later`.
fn uncovered(cuboid: Cuboid, later: &[Step], work: &mut usize) -> Result<u128> {
    // A piece comes with a range of `covers`: the cuboids that met the piece that it was cut from.
    let mut covers: Vec<&Cuboid> = later.iter().map(|step| &step.cuboid).collect();
    let (mut pieces, mut cells) = (vec![(cuboid, 0..covers.len())], 0);
    while let Some((mut piece, candidates)) = pieces.pop() {
        *work += candidates.len();
        if *work > MAX_WORK {
            return Err(Error::new(format!(
                "the cuboids overlap too much to count in the limit of {MAX_WORK} comparisons"
            )));
        }
        let first = candidates.end;
        covers.truncate(first);
        for index in candidates {
            if covers[index].meets(&piece) {
                covers.push(covers[index]);
            }
        }
        if covers[first..].iter().any(|cover| cover.holds(&piece)) {
            continue;
        } else if covers.len() - first <= FEW_COVERS {
            cells += piece.volume_without(&covers[first..]);
            continue;
        }
        let cover = covers[first];
        for axis in 0..3 {
            for (outside, at) in [(0, cover.start[axis]), (1, cover.end[axis])] {
                if piece.start[axis] < at && at < piece.end[axis] {
                    let parts = piece.cut(axis, at);
                    pieces.push((parts[outside], first + 1..covers.len()));
                    piece = parts[1 - outside];
                }
            }
        }
    }
    Ok(cells)
}
