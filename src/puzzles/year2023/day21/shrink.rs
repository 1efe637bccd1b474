//! Keeps a square from the garden with `S` in its centre. Part one needs a wall around it, and part
//! two a clear border.

use advent_runner::toolkit::{Grid, Point, Rng};

use super::{Garden, parse};
use crate::puzzles::common::shrink::bite;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let Garden { map, start } = parse(input).ok()?;
    let half = bite(rng, (map.width() / 2).checked_sub(1)?) as i32;
    let anywhere = Point::new(rng.range(0..=start.x * 2), rng.range(0..=start.y * 2));
    let (middle, border) = (rng.pick(&[start, anywhere]), rng.pick(&['#', '#', '.']));
    let side = 2 * half as usize + 1;
    let square = Grid::from_fn(side, side, |at| match at + (-half, -half) {
        Point::ORIGIN => 'S',
        offset if offset.x.abs() == half || offset.y.abs() == half => border,
        offset if map.get(middle + offset) == Some(&b'#') => '#',
        _ => '.',
    });
    Some(square.to_string())
}
