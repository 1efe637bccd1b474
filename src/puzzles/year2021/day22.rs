//! Reactor reboot: the cells left on by a list of cuboids that switch them.
//!
//! A cell is on if the last cuboid over it says so. Space is halved by planes until few cuboids reach
//! into each region. There, each `on` cuboid adds what no later one covers.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::{range, some_lines};

pub fn solution() -> impl Solution {
    Solver::new(2021, 22, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

/// The most times that a cuboid is held against a region or cut down by another.
const MAX_WORK: usize = 300_000_000;
/// A region with this many steps is counted whole, which may take twice as long with each one more.
const FEW_STEPS: usize = 11;
/// The cells that part one counts.
const REGION: Cuboid = Cuboid { start: [-50; 3], end: [51; 3] };
const SPACE: Cuboid = Cuboid { start: [i64::MIN; 3], end: [i64::MAX; 3] };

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
        let on = |at: usize| (self.start[at] < other.end[at]) & (other.start[at] < self.end[at]);
        on(0) & on(1) & on(2)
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

    /// The cells in none of `later`. Each takes away what those after it leave of its overlap.
    fn volume_without(&self, later: &[Step], work: &mut usize) -> u128 {
        *work += 1;
        let mut cells = (0..3).map(|axis| (self.end[axis] - self.start[axis]) as u128).product();
        for (index, step) in later.iter().enumerate().filter(|(_, step)| self.meets(&step.cuboid)) {
            cells -= self.overlap(&step.cuboid).volume_without(&later[index + 1..], work);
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

/// The steps as they act on `region`, without those that a later one undoes all over it.
fn within(steps: &[Step], region: &Cuboid) -> Vec<Step> {
    let mut inside = Vec::with_capacity(steps.len());
    for step in steps.iter().filter(|step| step.cuboid.meets(region)) {
        if step.cuboid.holds(region) {
            inside.clear();
        }
        if step.is_on || !inside.is_empty() {
            inside.push(Step { cuboid: step.cuboid.overlap(region), ..*step });
        }
    }
    inside
}

fn cells_on(steps: &[Step], region: Cuboid, axis: usize, work: &mut usize) -> Result<u128> {
    *work += steps.len();
    if *work > MAX_WORK {
        return Err(Error::new(format!(
            "the cuboids overlap too much to count in the limit of {MAX_WORK} comparisons"
        )));
    }
    let steps = within(steps, &region);
    if steps.len() <= FEW_STEPS {
        let on = steps.iter().enumerate().filter(|(_, step)| step.is_on);
        return Ok(on.map(|(at, step)| step.cuboid.volume_without(&steps[at + 1..], work)).sum());
    }
    // The axes take turns. Every step but the first has a face inside the region on one of them.
    let ends = |step: &Step| [step.cuboid.start[axis], step.cuboid.end[axis]];
    let mut faces = steps.iter().map(ends).collect::<Vec<_>>().into_flattened();
    faces.retain(|&at| region.start[axis] < at && at < region.end[axis]);
    let (middle, next, [mut before, mut after]) = (faces.len() / 2, (axis + 1) % 3, [region; 2]);
    if faces.is_empty() {
        return cells_on(&steps, region, next, work);
    }
    let plane = *faces.select_nth_unstable(middle).1;
    (before.end[axis], after.start[axis]) = (plane, plane);
    Ok(cells_on(&steps, before, next, work)? + cells_on(&steps, after, next, work)?)
}

fn part1(steps: &[Step]) -> Result<u128> {
    cells_on(steps, REGION, 0, &mut 0)
}

fn part2(steps: &[Step]) -> Result<u128> {
    cells_on(steps, SPACE, 0, &mut 0)
}
