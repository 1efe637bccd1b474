//! Polynomials of many degrees. Some have a row of differences that sums to zero or ends in zero
//! without being all zero.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let length = scale.side(21).clamp(7, 21);
    lines(scale.of(200).max(3), |_| {
        let mut row = vec![0_i64; length - rng.range(2..=length - 2)];
        while row.len() < length {
            let mut sums = vec![0];
            for difference in &row {
                sums.push(sums[sums.len() - 1] + difference);
            }
            let first = match rng.range(0..=9) {
                0 if sums[row.len()].abs() < 99 => -sums[row.len()],
                1 if sums[row.len()].abs() < 99 => -sums.iter().sum::<i64>() / sums.len() as i64,
                _ => rng.range(-9..=20),
            };
            // The last row before the zeros is not zero too, so no line is constant.
            let first = if sums.iter().all(|&sum| first + sum == 0) { 1 } else { first };
            row = sums.iter().map(|sum| first + sum).collect();
        }
        row.iter().join(" ")
    })
}
