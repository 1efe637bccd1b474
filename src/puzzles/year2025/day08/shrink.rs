//! Moves many points at once, since part one needs fifty and each has three numbers to lower.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut points = super::parse(input).ok()?;
    let axes = rng.pick(&[0..3, 0..3, 0..1, 1..2, 2..3]);
    let (divisor, is_shift) = (rng.pick(&[2, 2, 3, 5, 10, 100, 1000]), rng.chance(20));
    for axis in axes {
        let least = points.iter().map(|point| point[axis]).min()?;
        for point in &mut points {
            point[axis] = if is_shift { point[axis] - least } else { point[axis] / divisor };
        }
    }
    Some(lines(points.len(), |index| points[index].iter().join(",")))
}
