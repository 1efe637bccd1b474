//! A rough ball, hollow in the middle and porous around that.

use advent_runner::toolkit::Rng;
use itertools::{Itertools, iproduct};

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let radius = (10..).find(|radius: &usize| radius.pow(3) >= 1000 * scale).unwrap_or(10);
    let span = || 0..=2 * radius + 1;
    let is_lava = |&(x, y, z): &(usize, usize, usize)| {
        let percent_out =
            [x, y, z].map(|along| along.abs_diff(radius).pow(2)).iter().sum::<usize>() * 100
                / radius.pow(2);
        rng.chance(match percent_out {
            ..20 => 0,
            20..40 => 50,
            40..75 => 92,
            75..90 => 60,
            90..105 => 12,
            _ => 0,
        })
    };
    let mut lines = iproduct!(span(), span(), span())
        .filter(is_lava)
        .map(|(x, y, z)| format!("{x},{y},{z}\n"))
        .collect_vec();
    rng.shuffle(&mut lines);
    lines.concat()
}
