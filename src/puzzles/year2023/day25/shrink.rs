//! Merges components that are wired together, away from the cut.

use std::collections::BTreeSet;

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::{parse, sides};
use crate::puzzles::common::shrink::bite;

pub fn smaller(input: &str, rng: &mut Rng) -> Option<String> {
    // This is the order in which the parser numbers them.
    let names =
        input.split([':', ' ', '\n']).filter(|name| !name.is_empty()).unique().collect_vec();
    let graph = parse(input).ok()?.lists();
    let sides = sides(&graph).ok()?;
    let mut graph: Vec<BTreeSet<usize>> = graph.into_iter().map(BTreeSet::from_iter).collect();
    let mut order = (0..graph.len()).collect_vec();
    rng.shuffle(&mut order);
    let count = if rng.chance(30) { order.len() } else { bite(rng, order.len()) };
    for &node in &order[..count] {
        let wires = &graph[node];
        // A neighbour of both loses a wire, and must keep four.
        let can_merge = |&other: &usize| {
            wires.intersection(&graph[other]).all(|&shared| graph[shared].len() > 4)
                && wires.union(&graph[other]).count() >= 6
        };
        let is_inner = wires.iter().all(|&other| sides[other] == sides[node]);
        let Some(kept) = wires.iter().copied().find(can_merge).filter(|_| is_inner) else {
            continue;
        };
        for other in std::mem::take(&mut graph[node]) {
            graph[other].remove(&node);
            if other != kept {
                graph[other].insert(kept);
                graph[kept].insert(other);
            }
        }
    }
    let lines = graph.iter().enumerate().filter_map(|(node, wires)| {
        let later = wires.range(node..).map(|&other| names[other]).join(" ");
        (!later.is_empty()).then(|| format!("{}: {later}\n", names[node]))
    });
    Some(lines.collect())
}
