//! Blueprints with costs in the ranges of real ones.

use advent_runner::toolkit::Rng;

use crate::puzzles::generating::lines;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    lines(30 * scale, |index| {
        let [a, b, c, clay, d, obsidian] =
            [2..=4, 2..=4, 2..=4, 5..=20, 2..=4, 7..=20].map(|costs| rng.range(costs));
        format!(
            "Blueprint {}: Each ore robot costs {a} ore. Each clay robot costs {b} ore. Each obsidian robot costs {c} ore \
             and {clay} clay. Each geode robot costs {d} ore and {obsidian} obsidian.",
            index + 1
        )
    })
}
