//! A loop that turns at each tile and keeps clear of itself.

use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{Tile, inside};
use crate::puzzles::common::promises::each_line;

/// The top left and bottom right tile of an edge or a rectangle.
type Area = (Tile, Tile);

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "%,%")?;
    let tiles = super::parse(input)?;
    promises.always(tiles.len() >= 4 && tiles.iter().all_unique(), "the tiles form a loop")?;
    let are_small = tiles.iter().all(|&(x, y)| x.min(y) >= 1 && x.max(y) < 100_000);
    promises.usually(are_small, "coordinates are from 1 to 99,999")?;
    let turns = tiles.iter().circular_tuple_windows().all(|(a, _, c)| a.0 != c.0 && a.1 != c.1);
    promises.usually(turns, "the loop turns at each tile")?;

    let edges = tiles.iter().circular_tuple_windows().map(|(&a, &b)| between(a, b)).collect_vec();
    let mut least = i128::MAX;
    for (index, edge) in edges.iter().enumerate().skip(2) {
        // The last edge meets the first.
        let earlier = &edges[usize::from(index + 1 == edges.len())..index - 1];
        least = earlier.iter().fold(least, |least, other| least.min(distance(edge, other)));
    }
    promises.always(least > 0, "the loop does not meet itself")?;
    if promises.part() == Part::One {
        return Ok(());
    }
    let sides = tiles.iter().circular_tuple_windows().map(|(a, b)| a.0 * (b.1 - a.1));
    promises.usually(sides.sum::<i128>() > 0, "the loop runs clockwise")?;
    promises.usually(least > 1, "no two edges lie side by side")?;
    promises.usually(
        is_each_crossed(&tiles, &edges, inside::largest(&tiles)?),
        "the largest rectangle that no edge passes through is inside the loop",
    )
}

fn between(a: Tile, b: Tile) -> Area {
    ((a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1)))
}

/// The steps from one to the other, which may be diagonal. It is negative if one reaches past the
/// other's border.
fn distance(a: &Area, b: &Area) -> i128 {
    (a.0.0 - b.1.0).max(b.0.0 - a.1.0).max(a.0.1 - b.1.1).max(b.0.1 - a.1.1)
}

/// Whether an edge passes through each rectangle of more than `size` tiles.
fn is_each_crossed(tiles: &[Tile], edges: &[Area], size: i128) -> bool {
    let mut last = 0;
    for (index, &a) in tiles.iter().enumerate() {
        for area @ (low, high) in tiles[..index].iter().map(|&b| between(a, b)) {
            if (high.0 - low.0 + 1) * (high.1 - low.1 + 1) > size {
                // The edge that crossed the previous rectangle most likely crosses this one too.
                let mut order = (last..edges.len()).chain(0..last);
                match order.find(|&edge| distance(&area, &edges[edge]) < 0) {
                    Some(edge) => last = edge,
                    None => return false,
                }
            }
        }
    }
    true
}
