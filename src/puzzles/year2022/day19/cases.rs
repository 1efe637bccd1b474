//! Blueprints with costs in the ranges of real ones. There are always more than part two takes.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::Blueprint;
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::shrink::thin;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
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

const BLUEPRINT: &str = concat!(
    r"Blueprint %: Each ore robot costs % ore\. Each clay robot costs % ore\. ",
    r"Each obsidian robot costs % ore and % clay\. Each geode robot costs % ore and % obsidian\.",
);

/// Blueprints that count up from 1, with the costs that solvers' short cuts are made for.
fn check(input: &str, promises: &Promises) -> Result<()> {
    // The example on the page has a line for each sentence.
    let unwrapped = input.replace("\nEach", " Each").replace("\n\n", "\n");
    each_line(promises, &unwrapped, BLUEPRINT)?;
    promises.usually(unwrapped == input, "each line is one blueprint")?;
    let blueprints = super::parse(input)?;
    let count_up = blueprints.iter().zip(1..).all(|(blueprint, id)| blueprint.id == id);
    promises.always(count_up, "the ids count up from 1")?;
    let is_usual = |Blueprint { ore, clay, obsidian, .. }: &Blueprint| {
        ore.iter().all(|cost| (2..=4).contains(cost))
            && [clay, obsidian].iter().all(|cost| (5..=20).contains(*cost))
    };
    let are_usual = blueprints.iter().all(is_usual);
    promises.usually(are_usual, "a robot costs 2 to 4 ore, and 5 to 20 of anything else")
}

/// Keeps some of the blueprints, and numbers them again.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut costs = input.lines().filter_map(|line| Some(line.split_once(':')?.1)).collect_vec();
    thin(rng, &mut costs);
    Some(lines(costs.len(), |index| format!("Blueprint {}:{}", index + 1, costs[index])))
}

fn notes() -> String {
    "A blueprint may take several lines, and part 2 takes fewer than three if that is all. Costs \
     far from real ones are solved, but may take seconds. An id has 32 bits, and a cost 64."
        .into()
}
