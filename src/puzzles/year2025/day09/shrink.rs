//! Takes corners out of the loop, or moves whole rows and columns, so that it stays closed.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::Tile;
use crate::puzzles::common::generate::lines;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut tiles = super::parse(input).ok()?;
    if tiles.len() > 4 && rng.chance(70) {
        tiles = fewer_corners(tiles, rng);
    } else {
        let (xs, ys) = tiles.into_iter().unzip();
        tiles = lowered(xs, rng).into_iter().zip(lowered(ys, rng)).collect();
    }
    Some(lines(tiles.len(), |index| format!("{},{}", tiles[index].0, tiles[index].1)))
}

/// Every second tile fixes the loop, since each of the others is the turn between two of those.
fn fewer_corners(mut tiles: Vec<Tile>, rng: &mut Rng) -> Vec<Tile> {
    let turn = rng.range(0..=1);
    tiles.rotate_left(turn);
    let starts_upright = tiles[0].0 == tiles[1].0;
    let mut kept = tiles.into_iter().step_by(2).collect_vec();
    let count = kept.len();
    let length = rng.pick(&[1, 1, 2, count / 8, count / 4, count / 2]).clamp(1, count - 2);
    let first = rng.range(0..=count - length);
    kept.drain(first..first + length);
    let with_turn =
        |(&a, &b): (&Tile, &Tile)| [a, if starts_upright { (a.0, b.1) } else { (b.0, a.1) }];
    kept.iter().circular_tuple_windows().flat_map(with_turn).collect()
}

/// Narrows the gaps between distinct values, but leaves a tile in each.
fn lowered(values: Vec<i128>, rng: &mut Rng) -> Vec<i128> {
    let old = values.iter().copied().sorted_unstable().dedup().collect_vec();
    let (divisor, percent) = (rng.pick(&[2, 2, 10, 1000, 100_000]), rng.pick(&[30, 100]));
    let mut new = vec![1];
    for pair in old.windows(2) {
        let gap = pair[1] - pair[0];
        let gap = if rng.chance(percent) { (gap / divisor).max(gap.min(2)) } else { gap };
        new.push(new[new.len() - 1] + gap);
    }
    values.iter().map(|value| new[old.partition_point(|other| other < value)]).collect()
}
