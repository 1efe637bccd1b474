//! A city that loses most heat in the middle. Small ones have a cheap winding lane instead, which
//! tempts a route to turn too soon, run too far or double back.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::MAX_CELLS;
use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(141).max(rng.range(6..=13));
    let is_small = side < 30;
    let mut city = Grid::from_fn(side, side, |at| {
        let [x, y] = [at.x, at.y].map(|axis| i64::from(axis) * 200 / side as i64 - 100);
        let least = if is_small { 6 } else { (7 - (x * x + y * y) / 2200).max(1) };
        (least + rng.range(-1..=3)).clamp(1, 9)
    });
    let mut at = Point::ORIGIN;
    for _ in 0..if is_small { side } else { 0 } {
        let way = Direction::ALL[rng.pick(&[0, 0, 1, 1, 2, 3])];
        for _ in 0..rng.range(1..=12) {
            if let Some(cell) = city.get_mut(at + way) {
                (*cell, at) = (1, at + way);
            }
        }
    }
    city.to_string()
}

/// The solver refuses one that is too small for a route.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "123456789").map(drop)
}

fn notes() -> String {
    format!("A grid in which no route fits is an error. It may have at most {MAX_CELLS} cells.")
}
