//! Robots in every quadrant for part one, and the whole picture for part two.

use advent_runner::toolkit::Point;
use advent_runner::{Part, Promises, Result};
use rustc_hash::FxHashSet;

use super::{HEIGHT, Motion, Room, SECONDS, WIDTH, parse, tree};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "p=%,% v=~,~")?;
    let lines = parse(input)?;
    let is_slow =
        lines.iter().flat_map(|line| line.velocity).all(|speed| (-99..=99).contains(&speed));
    promises.usually(is_slow, "speeds are from -99 to 99")?;
    let room = Room::new(&lines, [promises.param(&WIDTH), promises.param(&HEIGHT)])?;
    if promises.part() == Part::One {
        return promises.usually(room.safety_factor() > 0, "each quadrant ends with a robot in it");
    }
    let second = tree::first_second(&room)?;
    promises.usually(second > SECONDS, "the picture comes after the first 100 seconds")?;
    let place = |[x, y]: &[Motion; 2]| Point::new(x.at(second) as i32, y.at(second) as i32);
    let places: FxHashSet<Point> = room.robots.iter().map(place).collect();
    let drawing = tree::drawing();
    let is_corner = |&corner: &Point| drawing.iter().all(|&at| places.contains(&(corner + at)));
    promises.always(places.iter().any(is_corner), "the robots draw a tree")?;
    promises.usually(places.len() == lines.len(), "no two robots share a cell in the picture")
}
