//! Well wired components. The solver refuses a graph that has not exactly one cut of three wires.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{parse, sides};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, "[a-z]{3}:( [a-z]{3})+")?;
    promises
        .always(input.lines().map(|line| &line[..3]).all_unique(), "no component has two lines")?;
    let graph = parse(input)?.lists();
    promises.usually(
        graph.iter().all(|wires| wires.len() >= 4),
        "each component has at least four wires",
    )?;
    let sides = sides(&graph)?;
    let ends =
        (0..graph.len()).filter(|&node| graph[node].iter().any(|&to| sides[to] != sides[node]));
    promises.usually(ends.count() == 6, "the three wires of the cut share no component")
}
