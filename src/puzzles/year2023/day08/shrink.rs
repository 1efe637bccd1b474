//! Drops walkers or leads the ways around some nodes, and then drops what no walker can reach.

use advent_runner::toolkit::Rng;
use itertools::Itertools;
use pathfinding::prelude::dfs_reach;

use super::{Network, parse};
use crate::puzzles::common::shrink::{bite, thin};

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    let Network { names, mut exits, .. } = parse(input).ok()?;
    let mut starts = names.iter().positions(|name| name.ends_with('A')).collect_vec();
    if starts.len() > 1 && rng.chance(50) {
        thin(rng, &mut starts);
        starts.extend(names.iter().position(|&name| name == "AAA"));
    } else {
        for _ in 0..bite(rng, names.len()) {
            let node = rng.range(0..=names.len() - 1);
            let onward = rng.pick(&exits[node]);
            if !names[node].ends_with('Z') {
                exits.iter_mut().flatten().filter(|to| **to == node).for_each(|to| *to = onward);
            }
        }
    }
    let kept = starts.iter().flat_map(|&start| dfs_reach(start, |&node| exits[node]));
    let mut lines = kept.sorted_unstable().dedup().map(|node| {
        let [left, right] = exits[node].map(|to| names[to]);
        format!("{} = ({left}, {right})\n", names[node])
    });
    Some(format!("{}\n\n{}", input.lines().next()?, lines.join("")))
}
