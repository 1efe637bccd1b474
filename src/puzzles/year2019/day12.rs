//! The n-body problem: the energy of four moons after some steps, and when their state recurs.
//!
//! The axes are independent. Motion from rest is the same backward as forward, so an axis that is
//! at rest again is either back at its start or exactly halfway there.

mod cases;
mod fast;

use advent_runner::{Error, Param, Params, Result, Solution, Solver};
use num_integer::Integer;

use crate::puzzles::common::parse::some_lines;

const STEPS: Param<u64> = Param::new("steps", 1000);
const MAX_STEPS: u64 = 50_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 12, parse)
        .param(STEPS)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
}

/// A number for each moon, along one axis.
type Axis = [i64; 4];

fn parse(input: &str) -> Result<[Axis; 3]> {
    let moons = some_lines(input, "a moon", |line| {
        let mut moon = [0; 3];
        for (coordinate, [before, name]) in
            moon.iter_mut().zip([["<", "x"], [",", "y"], [",", "z"]])
        {
            line.expect(before)?;
            line.expect(name)?;
            *coordinate = line.integer_after::<i32>("=")?.into();
        }
        line.expect(">").map(|()| moon)
    })?;
    match moons[..] {
        [a, b, c, d] => Ok([0, 1, 2].map(|axis| [a[axis], b[axis], c[axis], d[axis]])),
        _ => Err(Error::at(input, format!("expected four moons, found {}", moons.len()))),
    }
}

/// The positions and the velocities a step later.
#[inline(always)]
fn step(([a, b, c, d], v): (Axis, Axis)) -> (Axis, Axis) {
    #[inline(always)]
    fn pull(on: i64, by: i64) -> i64 {
        (on < by) as i64 - (by < on) as i64
    }
    let (ab, ac, ad) = (pull(a, b), pull(a, c), pull(a, d));
    let (bc, bd, cd) = (pull(b, c), pull(b, d), pull(c, d));
    let v = [v[0] + ab + ac + ad, v[1] - ab + bc + bd, v[2] - ac - bc + cd, v[3] - ad - bd - cd];
    ([a + v[0], b + v[1], c + v[2], d + v[3]], v)
}

/// The steps until the axis recurs, if it comes to rest within `limit`.
fn period(start: Axis, limit: u64) -> Result<u64> {
    let (mut state, mut steps) = ((start, [0; 4]), 0);
    while steps < limit {
        (state, steps) = (step(state), steps + 1);
        if matches!(state.1, [0, 0, 0, 0]) {
            return Ok(if state.0 == start { steps } else { 2 * steps });
        }
    }
    Err(Error::new(format!("an axis does not come to rest within the limit of {limit} steps")))
}

fn part1(axes: &[Axis; 3], params: &Params) -> Result<u128> {
    let (steps, mut potential, mut kinetic) = (params.get(&STEPS), [0; 4], [0; 4]);
    for &axis in axes {
        let steps = if steps > MAX_STEPS { steps % period(axis, MAX_STEPS)? } else { steps };
        let (positions, velocities) = (0..steps).fold((axis, [0; 4]), |state, _| step(state));
        for moon in 0..4 {
            potential[moon] += u128::from(positions[moon].unsigned_abs());
            kinetic[moon] += u128::from(velocities[moon].unsigned_abs());
        }
    }
    Ok((0..4).map(|moon| potential[moon] * kinetic[moon]).sum())
}

fn part2(axes: &[Axis; 3]) -> Result<u128> {
    axes.iter().try_fold(1, |all: u128, &axis| Ok(all.lcm(&period(axis, MAX_STEPS)?.into())))
}
