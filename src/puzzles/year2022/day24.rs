//! Blizzard basin: the quickest way through a valley of moving blizzards.
//!
//! Every cell that the expedition could be in is a bit, and a minute spreads all of them at once and
//! masks out the blizzards. Those never need moving: each kind is laid out twice in a row, so that
//! at any minute it is a window into that. Waiting in a doorway is safe, so the quickest round trip
//! is the quickest of each leg in turn.

mod generate;
mod parse;
mod picture;
mod promises;
mod route;
mod storm;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};

use self::storm::Storm;
use crate::puzzles::common::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2022, 24, parse::parse)
        .part1(|valley: &Valley| trip(valley, Part::One))
        .part2(|valley: &Valley| trip(valley, Part::Two))
        .variant(Part::One, "pathfinding", |valley: &Valley| route::minutes(valley, Part::One))
        .variant(Part::Two, "pathfinding", |valley: &Valley| route::minutes(valley, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

struct Valley {
    /// What is inside the walls at the start.
    floor: Grid<u8>,
    /// In the walls, just above and below the floor.
    entrance: Point,
    exit: Point,
}

impl Valley {
    /// The number of minutes after which all blizzards are back where they began.
    fn period(&self) -> usize {
        let (width, height) = (self.floor.width(), self.floor.height());
        (1..=height)
            .map(|laps| laps * width)
            .find(|minutes| minutes.is_multiple_of(height))
            .unwrap_or(width * height)
    }

    fn legs(&self, part: Part) -> impl Iterator<Item = (Point, Point)> {
        let (there, back) = ((self.entrance, self.exit), (self.exit, self.entrance));
        [there, back, there].into_iter().take(if part == Part::One { 1 } else { 3 })
    }
}

fn no_way() -> Error {
    Error::new("there is no way through the valley")
}

fn trip(valley: &Valley, part: Part) -> Result<usize> {
    let storm = Storm::new(&valley.floor);
    valley
        .legs(part)
        .try_fold(0, |minute, leg| vectorised!(simd => storm.cross(simd, valley, leg, minute)))
}
