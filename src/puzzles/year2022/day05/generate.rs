//! Up to nine stacks. Moves empty some on the way and take ten or more crates, but none ends empty.

use advent_runner::toolkit::{Rng, Scale};
use itertools::Itertools;

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (stacks, rows) = (scale.side(9).clamp(3, 9), scale.of(8).max(5));
    let mut heights = (0..stacks).map(|_| rng.range(rows / 2 + 1..=rows)).collect_vec();
    heights[rng.range(0..=stacks - 1)] = rows;
    let drawing = lines(rows, |row| {
        let slot = |&height: &usize| match height + row >= rows {
            true => format!("[{}]", char::from(rng.range(b'A'..=b'Z'))),
            false => "   ".to_owned(),
        };
        heights.iter().map(slot).join(" ")
    });
    let mut moves = Vec::new();
    loop {
        let (from, to, count) = if moves.len() < scale.of(500).max(4) {
            let from = rng.pick(&heights.iter().positions(|&height| height > 0).collect_vec());
            let most = heights[from].min(40);
            let count = if rng.chance(35) { most } else { rng.range(1..=most) };
            (from, (from + rng.range(1..=stacks - 1)) % stacks, count)
        } else if let Some(empty) = heights.iter().position(|&height| height == 0) {
            let tallest = heights.iter().position_max().unwrap_or(0);
            (tallest, empty, rng.range(1..=heights[tallest] - 1))
        } else {
            break;
        };
        heights[from] -= count;
        heights[to] += count;
        moves.push(format!("move {count} from {} to {}\n", from + 1, to + 1));
    }
    let labels = (1..=stacks).map(|label| format!(" {label} ")).join(" ");
    format!("{drawing}{labels}\n\n{}", moves.concat())
}
