//! Blueprints that count up from 1, with the costs that solvers' short cuts are made for.

use advent_runner::{Promises, Result};

use super::Blueprint;
use crate::puzzles::common::promises::each_line;

const BLUEPRINT: &str = concat!(
    r"Blueprint %: Each ore robot costs % ore\. Each clay robot costs % ore\. ",
    r"Each obsidian robot costs % ore and % clay\. Each geode robot costs % ore and % obsidian\.",
);

pub fn check(input: &str, promises: &Promises) -> Result<()> {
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
