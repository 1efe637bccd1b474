//! Starts from a later workflow, or ends some rules in `A` or `R`, and drops what is then unused.

use std::collections::BTreeMap;

use advent_runner::toolkit::Rng;
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::shrink::{bite, thin};

/// The test with its colon, which is empty for the last rule, and the target.
type Rule<'a> = (&'a str, &'a str);

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let (lines, parts) = input.split_once("\n\n")?;
    let mut workflows: BTreeMap<&str, Vec<Rule>> = BTreeMap::new();
    for line in lines.lines() {
        let (name, rules) = line.trim_end_matches('}').split_once('{')?;
        let rules =
            rules.split(',').map(|rule| rule.split_at(rule.find(':').map_or(0, |at| at + 1)));
        workflows.insert(name, rules.collect());
    }
    let names = reached(&workflows);
    // Those nearest to `in` take most with them.
    let name = names[bite(rng, names.len()) - 1];
    let mut rules = workflows.remove(name)?;
    let index = rng.range(0..=rules.len() - 1);
    let kind = rng.range(0..=3);
    match kind {
        0 | 1 => rules[index].1 = rng.pick(&["A", "R"]),
        2 => {
            let last = rules.pop()?;
            thin(rng, &mut rules);
            rules.push(last);
        }
        _ => rules = workflows.remove(rules[index].1)?,
    }
    workflows.insert(name, rules);
    let line = |name: &str| {
        let rules = workflows.get(name)?.iter().map(|(test, target)| format!("{test}{target}"));
        Some(format!("{name}{{{}}}\n", rules.format(",")))
    };
    let kept = reached(&workflows);
    let names = lines.lines().filter_map(|line| line.split('{').next());
    Some(format!("{}\n{parts}", names.filter(|name| kept.contains(name)).filter_map(line).join("")))
}

fn reached<'a>(workflows: &BTreeMap<&'a str, Vec<Rule<'a>>>) -> Vec<&'a str> {
    let targets = |name: &&str| {
        let targets = workflows.get(*name).into_iter().flatten().map(|rule| rule.1);
        targets.filter(|target| workflows.contains_key(target))
    };
    bfs_reach("in", targets).collect()
}
