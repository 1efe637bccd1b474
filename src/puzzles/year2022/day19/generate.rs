//! Blueprints with costs in the ranges of real ones. There are always more than part two takes.

use advent_runner::toolkit::{Rng, Scale};

use crate::puzzles::common::generate::lines;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    lines(scale.of(30).max(4), |index| {
        let [a, b, c, clay, d, obsidian] =
            [2..=4, 2..=4, 2..=4, 5..=20, 2..=4, 7..=20].map(|costs| rng.range(costs));
        format!(
            "Blueprint {}: Each ore robot costs {a} ore. Each clay robot costs {b} ore. Each obsidian robot costs {c} ore \
             and {clay} clay. Each geode robot costs {d} ore and {obsidian} obsidian.",
            index + 1
        )
    })
}
