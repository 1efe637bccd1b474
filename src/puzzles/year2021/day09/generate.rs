//! Basins that rise from scattered low points until they meet, with ridges left between them.

use std::collections::VecDeque;

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use super::{RIDGE, part2};
use crate::puzzles::common::generate::first_solvable;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let (width, height) = (scale.side(100).max(7), scale.side(100).max(4));
    let make = || {
        let (mut map, mut owners) =
            (Grid::filled(width, height, RIDGE), Grid::filled(width, height, 0));
        let mut queue = VecDeque::new();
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
