//! Terraces that rise along a random maze, pocked with pits.

use advent_runner::toolkit::{Grid, Point, Rng};

use crate::puzzles::generating::side;

const BLOCK: i32 = 5;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let (width, height) = (side(140, scale), side(41, scale));
    let mut depths = Grid::filled(width / BLOCK as usize, height / BLOCK as usize, None);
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

    // The cross through each block's centre keeps its level, so the maze can always be climbed.
    let level = |at: Point| {
        let block = Point::new(
            (at.x / BLOCK).min(depths.width() as i32 - 1),
            (at.y / BLOCK).min(depths.height() as i32 - 1),
        );
        (depths[block].unwrap_or(0) * 26 / (deepest.0 + 1)) as u8
    };
    let mut map = Grid::from_fn(width, height, |at| {
        match (at.x % BLOCK == BLOCK / 2 || at.y % BLOCK == BLOCK / 2, rng.range(0..=9)) {
            (false, 0) => b'a' + level(at).saturating_sub(rng.range(2..=4)),
            (false, 1..=5) => b'a' + level(at + Point::new(rng.range(-2..=2), rng.range(-2..=2))),
            _ => b'a' + level(at),
        }
    });
    for (block, mark) in [(first, b'S'), (deepest.1, b'E')] {
        map[block * BLOCK + Point::new(BLOCK / 2, BLOCK / 2)] = mark;
    }
    map.render(|&square| square.into())
}
