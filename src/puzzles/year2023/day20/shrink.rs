//! Drops wires or leads them around a module, and then drops what no pulse can reach.

use advent_runner::toolkit::Rng;
use itertools::Itertools;
use pathfinding::prelude::dfs_reach;

use super::{Kind, parse};
use crate::puzzles::common::shrink::thin;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let mut modules = parse(input).ok()?;
    let first = modules.iter().position(|module| module.kind == Kind::Broadcaster)?;
    let chosen = if rng.chance(20) { first } else { rng.range(0..=modules.len() - 1) };
    if chosen == first || rng.chance(30) {
        thin(rng, &mut modules[chosen].targets);
    } else {
        let mut onward = modules[chosen].targets.clone();
        if rng.chance(50) {
            thin(rng, &mut onward);
        }
        for (index, module) in modules.iter_mut().enumerate() {
            if let Some(place) = module.targets.iter().position(|&to| to == chosen) {
                let others =
                    onward.iter().filter(|to| **to != index && !module.targets.contains(to));
                let others = others.copied().collect_vec();
                module.targets.splice(place..=place, others);
            }
        }
    }
    let kept = dfs_reach(first, |&from| modules[from].targets.iter().copied()).sorted_unstable();
    let lines = kept.map(|index| &modules[index]).filter_map(|module| {
        let sign = match module.kind {
            Kind::Broadcaster => "",
            Kind::FlipFlop => "%",
            Kind::Conjunction => "&",
            Kind::Sink => return None,
        };
        let targets = module.targets.iter().map(|&to| modules[to].name).join(", ");
        let targets = if targets.is_empty() { "rx" } else { &targets };
        Some(format!("{sign}{} -> {targets}\n", module.name))
    });
    Some(lines.collect())
}
