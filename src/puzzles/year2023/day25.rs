//! Snowverload: the three wires that hold a graph together.
//!
//! Two nodes are on different sides of the cut if only three routes without a shared wire join them.
//! Breadth-first searches for augmenting paths count those routes, and what a fourth search can still
//! reach is one side. The cut is the only one if every node has four routes to the others of its
//! side. Each node that has them becomes a goal too, which shortens later searches.

mod dense;
mod generate;
mod graph;
mod promises;
mod quick;
mod shrink;

use advent_runner::toolkit::{Rng, parse_lines};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::{bfs, bfs_reach};
use rustc_hash::{FxHashMap, FxHashSet};

use self::graph::Graph;
use crate::puzzles::common::budget::Budget;

const MAX_VISITS: usize = 20_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 25, parse)
        .part1(part1)
        .variant(Part::One, "dense", dense::part1)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

fn parse(input: &str) -> Result<Graph> {
    let (mut numbers, mut known) = (FxHashMap::default(), FxHashSet::default());
    let mut wires = Vec::new();
    let mut number = |name| {
        let next = numbers.len() as u32;
        *numbers.entry(name).or_insert(next)
    };
    parse_lines(input, |line| {
        let from = number(line.word()?);
        line.expect(":")?;
        while !line.at_line_end() {
            let name = line.word()?;
            let to = number(name);
            if from == to {
                return Err(Error::at(name, format!("`{name}` is wired to itself")));
            } else if !known.insert((from.min(to), from.max(to))) {
                return Err(Error::at(name, "this wire is listed twice"));
            }
            wires.push([from, to]);
        }
        Ok(())
    })?;
    Ok(Graph::new(numbers.len(), &wires))
}

/// Uses up the wire in this direction, and frees it once more in the other.
fn send(spare: &mut [Vec<usize>], from: usize, to: usize) {
    if let Some(index) = spare[from].iter().position(|&next| next == to) {
        spare[from].swap_remove(index);
        spare[to].push(from);
    }
}

fn reach(graph: &[Vec<usize>], from: usize) -> Vec<usize> {
    bfs_reach(from, |&node| graph[node].iter().copied()).collect()
}

/// The nodes on the side of `from`, if three wires part it from the `goals`. It restores `spare`.
fn cut_off(
    spare: &mut [Vec<usize>],
    from: usize,
    goals: &[bool],
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>> {
    let mut routes = Vec::new();
    while routes.len() < 4 {
        let mut visits = 0;
        let onward = |&node: &usize| {
            visits += spare[node].len();
            spare[node].iter().copied()
        };
        let Some(route) = bfs(&from, onward, |&node| goals[node]) else { break };
        budget.spend(visits)?;
        route.windows(2).for_each(|wire| send(spare, wire[0], wire[1]));
        routes.push(route);
    }
    if routes.len() < 3 {
        return Err(Error::new("fewer than three wires split the components in two"));
    }
    let side = (routes.len() == 3).then(|| reach(spare, from));
    for wire in routes.iter().rev().flat_map(|route| route.windows(2)) {
        send(spare, wire[1], wire[0]);
    }
    Ok(side)
}

/// The side of the cut that each node is on, 0 or 1.
fn sides(graph: &[Vec<usize>]) -> Result<Vec<usize>> {
    if graph.len() < 2 || reach(graph, 0).len() < graph.len() {
        return Err(Error::new("the components are not all connected"));
    }
    // Goals that are spread evenly keep the searches short, whatever the order of the lines.
    let mut order: Vec<usize> = (1..graph.len()).collect();
    Rng::new(0).shuffle(&mut order);
    let (mut spare, mut sides) = (graph.to_vec(), vec![0; graph.len()]);
    let mut goals = [vec![false; graph.len()], vec![false; graph.len()]];
    goals[0][0] = true;
    let mut budget = Budget::new(MAX_VISITS, "wires followed");
    for node in order {
        if let Some(far) = cut_off(&mut spare, node, &goals[sides[node]], &mut budget)? {
            if sides.contains(&1) {
                return Err(Error::new("more than one set of three wires splits the components"));
            }
            far.into_iter().for_each(|node| sides[node] = 1);
        }
        goals[sides[node]][node] = true;
    }
    if !sides.contains(&1) {
        return Err(Error::new("no three wires split the components in two"));
    }
    Ok(sides)
}

fn part1(graph: &Graph) -> Result<u64> {
    let far = sides(&graph.lists())?.iter().sum::<usize>() as u64;
    Ok(far * (graph.len() as u64 - far))
}
