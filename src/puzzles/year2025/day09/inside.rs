//! The largest rectangle whose tiles are all on the loop or inside it.
//!
//! A sweep goes down the rows that have corners, and the bands between them. Each corner passed
//! keeps the columns around it that have been covered ever since, and pairs with the corners that it
//! meets there. Counting whole tiles lets a rectangle span two edges that lie side by side.
//! A row changes only the covered spans that hold its corners, so the others are not looked at.

use advent_runner::{Error, Result};
use itertools::Itertools;

use super::{Tile, groups};
use crate::puzzles::common::ranges::{Range, holding, merged};

pub const MAX_TILES: usize = 10_000;

/// An upright edge of the loop.
struct Wall {
    x: i128,
    bottom: i128,
    /// This is 1 if the loop runs down the wall and -1 if it runs up.
    sense: i32,
}

pub fn largest(tiles: &[Tile]) -> Result<i128> {
    let count = tiles.len();
    if count > MAX_TILES {
        return Err(Error::new(format!("the tiles are past the limit of {MAX_TILES}")));
    }
    let order =
        (0..count).sorted_unstable_by_key(|&index| (tiles[index].1, tiles[index].0)).collect_vec();
    let (mut walls, mut covered, mut open) = (Vec::<Wall>::new(), Vec::new(), Vec::new());
    let (mut best, mut previous, mut changed) = (0, i128::MIN, Vec::new());
    for row in order.chunk_by(|&a, &b| tiles[a].1 == tiles[b].1) {
        let y = tiles[row[0]].1;
        if previous + 1 < y {
            changed.drain(..).for_each(|span| groups::narrow_within(span, &mut open, &covered));
        }
        for &index in row {
            let x = tiles[index].0;
            for (other, sense) in [((index + 1) % count, 1), ((index + count - 1) % count, -1)] {
                let (other_x, bottom) = tiles[other];
                cover(&mut covered, (x.min(other_x), x.max(other_x)));
                if bottom > y {
                    let place = walls.partition_point(|wall| wall.x < x);
                    walls.insert(place, Wall { x, bottom, sense });
                }
            }
        }
        changed.drain(..).for_each(|span| groups::narrow_within(span, &mut open, &covered));
        let corners = row.iter().map(|&at| tiles[at].0).collect_vec();
        groups::add(&mut open, y, &corners, &covered);
        best = corners.iter().fold(best, |best, &x| best.max(groups::largest_from(&open, x, y)));

        changed.extend(corners.iter().filter_map(|&x| holding(&covered, x)).dedup());
        for &span in &changed {
            let start = walls.partition_point(|wall| wall.x < span.0);
            let end = walls.partition_point(|wall| wall.x <= span.1);
            let standing = walls.drain(start..end).filter(|wall| wall.bottom > y).collect_vec();
            let place = covered.partition_point(|&range| range < span);
            covered.splice(place..=place, band(&standing, y)?);
            walls.splice(start..start, standing);
        }
        previous = y;
    }
    Ok(best)
}

/// Adds a range to those `covered`, which stay merged.
fn cover(covered: &mut Vec<Range>, (first, last): Range) {
    let start = covered.partition_point(|range| range.1 + 1 < first);
    let end = covered.partition_point(|range| range.0 <= last + 1);
    let whole = covered.drain(start..end).fold((first, last), |a, b| (a.0.min(b.0), a.1.max(b.1)));
    covered.insert(start, whole);
}

/// The columns covered just below row `y`, where these walls stand from left to right.
fn band(walls: &[Wall], y: i128) -> Result<Vec<Range>> {
    let (mut covered, mut winding, mut previous) = (Vec::new(), 0_i32, 0);
    for wall in walls {
        if winding.abs() > 1 && previous < wall.x {
            return Err(Error::new(format!(
                "the loop winds twice round the ground beside {previous},{y}, so its inside is unclear"
            )));
        }
        covered.push((if winding == 0 { wall.x } else { previous }, wall.x));
        (winding, previous) = (winding + wall.sense, wall.x);
    }
    Ok(merged(covered))
}
