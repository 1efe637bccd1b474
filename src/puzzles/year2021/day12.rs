//! Passage pathing: counting the routes through a cave system.
//!
//! A big cave only joins its neighbours, so it becomes passages between small caves. What is left of a
//! route then depends on where it is, which caves it has seen and whether it may still repeat one.
//! Those states have no cycle, and the routes from each are counted once.

mod caves;
mod dense;
mod generate;
mod promises;
mod weighted;

use std::iter::repeat_n;

use advent_runner::{Part, Result, Solution, Solver};
use pathfinding::prelude::count_paths;

use self::caves::{Caves, END, Passage, START, parse};

pub fn solution() -> impl Solution {
    Solver::new(2021, 12, parse)
        .part1(|map: &[Passage]| routes(&Caves::new(map)?, Part::One))
        .part2(|map: &[Passage]| routes(&Caves::new(map)?, Part::Two))
        .variant(Part::One, "weighted", |map: &[Passage]| {
            weighted::routes(&Caves::new(map)?, Part::One)
        })
        .variant(Part::Two, "weighted", |map: &[Passage]| {
            weighted::routes(&Caves::new(map)?, Part::Two)
        })
        .variant(Part::One, "dense", |map: &[Passage]| dense::routes(&Caves::new(map)?, Part::One))
        .variant(Part::Two, "dense", |map: &[Passage]| dense::routes(&Caves::new(map)?, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
}

/// The most passages that a search follows.
const MAX_STEPS: usize = 5_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    seen: u128,
    cave: usize,
    may_repeat: bool,
}

impl State {
    fn start(part: Part) -> Self {
        Self { seen: 0, cave: START, may_repeat: part == Part::Two }
    }

    fn enter(self, cave: usize) -> Option<Self> {
        let is_new = self.seen >> cave & 1 == 0;
        let may_repeat = self.may_repeat && is_new;
        (is_new || self.may_repeat).then_some(Self {
            seen: self.seen | 1 << cave,
            cave,
            may_repeat,
        })
    }
}

fn routes(caves: &Caves, part: Part) -> Result<u128> {
    // `count_paths` panics when its count overflows.
    if caves.most_routes() > usize::MAX as u128 {
        return weighted::routes(caves, part);
    }
    let mut steps = 0_usize;
    let successors = |state: &State| {
        let mut next = Vec::new();
        for &(cave, ways) in &caves.exits[state.cave] {
            steps = steps.saturating_add(ways as usize);
            if let Some(state) = state.enter(cave).filter(|_| steps <= MAX_STEPS) {
                next.extend(repeat_n(state, ways as usize));
            }
        }
        next
    };
    let routes = count_paths(State::start(part), successors, |state| state.cave == END);
    if steps <= MAX_STEPS { Ok(routes as u128) } else { weighted::routes(caves, part) }
}
