//! Basins that rise from scattered low points until they meet, with ridges left between them.

use std::collections::VecDeque;

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};
use pathfinding::prelude::bfs_reach;

use super::{RIDGE, basins, part2};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::{needed_by, rectangle};

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (width, height) = (scale.side(100).max(7), scale.side(100).max(4));
    let make = || {
        let mut map = Grid::filled(width, height, RIDGE);
        let (mut owners, mut queue) = (map.map(|_| 0), VecDeque::new());
        for basin in 1..=width * height / 42 + 4 {
            let at = Point::new(rng.range(0..=width - 1) as i32, rng.range(0..=height - 1) as i32);
            queue.push_back((at, basin, rng.pick(&[0, 0, 0, 1, 1, 2, 4])));
        }
        while let Some((at, basin, level)) = queue.pop_front() {
            let is_apart = map.neighbours(at).all(|next| [0, basin].contains(&owners[next]));
            if level < RIDGE && owners[at] == 0 && is_apart {
                (map[at], owners[at]) = (level, basin);
                for next in map.neighbours(at) {
                    queue.push_back((next, basin, level + 1 + u8::from(rng.chance(15))));
                }
            }
        }
        map.to_string()
    };
    first_solvable(make, |input| Grid::digits(input).and_then(|map| part2(&map)).is_ok())
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, "0123456789")?;
    promises.usually(width.min(height) >= 3, "the map is at least 3 cells wide and high")?;
    let map = Grid::digits(input)?;
    let is_drained = drained(&map).cells() == map.cells();
    needed_by(promises, Part::Two, is_drained, "each basin flows down to one low point")?;
    needed_by(promises, Part::Two, basins(&map).len() >= 3, "there are at least three basins")
}

/// The map with a ridge on each cell that does not flow down to the lowest cell of its basin.
fn drained(map: &Grid<u8>) -> Grid<u8> {
    let mut drained = map.map(|_| RIDGE);
    for basin in basins(map) {
        let uphill = |&cell: &Point| map.neighbours(cell).filter(move |&to| map[to] > map[cell]);
        let lowest = basin.into_iter().min_by_key(|&cell| map[cell]).unwrap_or_default();
        bfs_reach(lowest, uphill).for_each(|cell| drained[cell] = map[cell]);
    }
    drained
}

/// A window on the map. Where it cuts a cell off from its low point, that cell becomes ridge.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let map = Grid::digits(input).ok()?;
    let [(left, width), (top, height)] = [map.width(), map.height()].map(|side| {
        let kept = if rng.chance(50) { rng.range(side.min(3)..=side) } else { side };
        (rng.range(0..=side - kept) as i32, kept)
    });
    let window = Grid::from_fn(width, height, |cell| map[cell + Point::new(left, top)]);
    (window.cells().len() < map.cells().len()).then(|| drained(&window).to_string())
}

fn notes() -> String {
    "A basin is a region without a 9, whatever its low points. Part 2 needs three of them.".into()
}
