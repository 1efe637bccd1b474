//! A ragged circle with a long thin slot, which cuts through rectangles whose corners are inside.

use advent_runner::toolkit::{Rng, Scale};

use super::inside::MAX_TILES;
use crate::puzzles::common::generate::lines;

const CENTRE: i64 = 50_000;
const RADIUS: i64 = 48_000;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let steps = scale.of(123).clamp(3, MAX_TILES / 4 - 2) as i64;
    let (slot_end, slot_half) = (CENTRE + rng.range(40_000..=45_000), rng.range(400..=700));
    let (pitch, mut tiles) = (2 * RADIUS / steps, Vec::new());
    for side in [-1, 1] {
        // Each half runs from the slot's closed end to its mouth and over to the far side.
        let (mut x, mut height) = (-RADIUS + rng.range(0..=pitch / 8), slot_half);
        let mut half =
            vec![(slot_end, CENTRE + side * height), (CENTRE + x, CENTRE + side * height)];
        for step in 1..=steps {
            let next = if step == steps {
                RADIUS + 2 * side
            } else {
                step * pitch - RADIUS + rng.range(0..=pitch / 2)
            };
            let middle = (x + next) / 2;
            let ragged = (RADIUS * RADIUS - middle * middle).isqrt() + rng.range(0..=900);
            height = if (ragged - height).abs() < 2 { height + 2 } else { ragged };
            half.extend([x, next].map(|x| (CENTRE + x, CENTRE + side * height)));
            x = next;
        }
        // As in real inputs, the halves meet in a row between the slot's sides. Solvers that keep
        // only the rows with corners would not see the slot without it.
        half.push((CENTRE + x, CENTRE));
        tiles.reverse();
        tiles.extend(half);
    }
    tiles.reverse();
    let first = rng.range(1..=tiles.len());
    tiles.rotate_left(first);
    lines(tiles.len(), |index| format!("{},{}", tiles[index].0, tiles[index].1))
}
