//! A framed tree and some strays, run backward from a random second.
//!
//! The tree takes 353 robots at any scale, and too many strays would bury it, so only their number
//! changes, and not by much.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use itertools::Itertools;

use super::tree::{FRAME_HEIGHT, FRAME_WIDTH, drawing};
use super::{Room, parse};
use crate::puzzles::common::generate::{first_solvable, lines};
use crate::puzzles::common::terrain::any_point;

const ROOM: Point = Point::new(101, 103);

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let sizes = [ROOM.x as u32, ROOM.y as u32];
    let fills_quadrants = |input: &str| {
        let room = parse(input).and_then(|lines| Room::new(&lines, sizes));
        room.is_ok_and(|room| room.safety_factor() > 0)
    };
    first_solvable(|| robots(rng, scale), fills_quadrants)
}

fn robots(rng: &mut Rng, scale: Scale) -> String {
    let (corner, frame) = (any_point(rng, 70), Grid::filled(FRAME_WIDTH, FRAME_HEIGHT, ()));
    let mut places = drawing().into_iter().map(|at| corner + at).collect_vec();
    let count = places.len() + scale.of(147).min(300);
    while places.len() < count {
        let stray = Point::new(rng.range(0..=ROOM.x - 1), rng.range(0..=ROOM.y - 1));
        if !frame.contains(stray - corner) && !places.contains(&stray) {
            places.push(stray);
        }
    }
    rng.shuffle(&mut places);
    let second = rng.range(101..=ROOM.x * ROOM.y - 1);
    lines(count, |index| {
        let velocity = any_point(rng, 199) - (99, 99);
        format!("p={} v={velocity}", (places[index] - velocity * second).rem_euclid(ROOM))
    })
}
