//! Terraces that rise along a random maze, pocked with pits. On a map of less than real size the
//! way up often leads down a cliff first.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, route};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::rectangle;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let (width, height) = (scale.side(140).max(10), scale.side(41).max(5));
    let cliff = if scale < Scale::REAL { rng.pick(&[0, 3, 4, 5]) } else { 0 };
    // A small maze may be too shallow to hold every level.
    first_solvable(
        || terraces(rng, width, height, cliff),
        |input| parse(input).is_ok_and(|map| route(&map, b"S").is_some()),
    )
}

/// Halfway up, the maze falls back by `cliff` levels.
fn terraces(rng: &mut Rng, width: usize, height: usize, cliff: usize) -> String {
    // The maze is made of square blocks with this side.
    let side = (height as i32 / 5).min(5);
    let mut depths = Grid::filled(width / side as usize, height / side as usize, None);
    let first = Point::new(0, depths.height() as i32 / 2);
    let (mut trail, mut deepest) = (vec![first], (0, first));
    depths[first] = Some(0);
    while let Some(&block) = trail.last() {
        let unseen: Vec<Point> =
            depths.neighbours(block).filter(|&next| depths[next].is_none()).collect();
        if unseen.is_empty() {
            trail.pop();
            continue;
        }
        let next = rng.pick(&unseen);
        depths[next] = Some(trail.len());
        deepest = deepest.max((trail.len(), next));
        trail.push(next);
    }

    // The cross through each block's centre keeps its level, so the maze can be climbed.
    let level = |at: Point| {
        let block = Point::new(
            (at.x / side).clamp(0, depths.width() as i32 - 1),
            (at.y / side).clamp(0, depths.height() as i32 - 1),
        );
        let climbed = depths[block].unwrap_or(0) * (26 + cliff) / (deepest.0 + 1);
        (if climbed > 13 { climbed - cliff } else { climbed }) as u8
    };
    let mut map = Grid::from_fn(width, height, |at| {
        match (at.x % side == side / 2 || at.y % side == side / 2, rng.range(0..=9)) {
            (false, 0) => b'a' + level(at).saturating_sub(rng.range(2..=4)),
            (false, 1..=5) => b'a' + level(at + Point::new(rng.range(-2..=2), rng.range(-2..=2))),
            _ => b'a' + level(at),
        }
    });
    for (block, mark) in [(first, b'S'), (deepest.1, b'E')] {
        map[block * side + Point::new(side / 2, side / 2)] = mark;
    }
    map.render(|&square| square.into())
}

/// A rectangle with a route from `S`, which part two alone would not ask for.
fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "abcdefghijklmnopqrstuvwxyzSE")?;
    promises.always(route(&parse(input)?, b"S").is_some(), "a route leads from `S` to `E`")
}

fn notes() -> String {
    "Part 2 may have an answer where part 1 has none.".into()
}
