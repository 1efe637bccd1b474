//! Six shapes like the real ones, and regions that need no search.

use advent_runner::{Promises, Result};
use pathfinding::prelude::bfs_reach;

use super::{Farm, Shape, settled};
use crate::puzzles::common::promises::{each_line, form};

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (pictures, list) = input.split_at(input.rfind("\n\n").map_or(0, |at| at + 2));
    form(promises, pictures, "(%:\n([.#]{3}\n){3}\n)+")?;
    each_line(promises, list, "%x%:( %)+")?;
    let Farm { shapes, regions } = super::parse(input)?;
    promises.usually(shapes.len() == 6, "there are six shapes")?;
    for shape in &shapes {
        promises.always(is_connected(shape), "a shape is one piece")?;
        let spans =
            (0..3).all(|n| shape.iter().any(|at| at.0 == n) && shape.iter().any(|at| at.1 == n));
        let is_usual = spans && (5..=7).contains(&shape.len());
        promises.usually(is_usual, "a shape has 5 to 7 cells, and is 3 wide and 3 high")?;
    }
    for region in &regions {
        let sides = [region.width, region.height];
        promises
            .usually(sides.iter().all(|side| (3..100).contains(side)), "sides are from 3 to 99")?;
        promises.usually(region.counts.iter().any(|&count| count > 0), "a region has a piece")?;
        promises.usually(
            settled(&shapes, region).is_some(),
            "a region has too few cells, or a 3 x 3 square for each piece",
        )?;
    }
    Ok(())
}

fn is_connected(shape: &Shape) -> bool {
    let beside = |&(x, y): &(usize, usize)| {
        shape.iter().copied().filter(move |other| other.0.abs_diff(x) + other.1.abs_diff(y) == 1)
    };
    shape.first().is_some_and(|&first| bfs_reach(first, beside).count() == shape.len())
}
