//! Snowverload: the three wires that hold a graph together.
//!
//! Two nodes are on different sides of the cut if only three routes without a shared wire join them.
//! Breadth-first searches for augmenting paths count those routes, and what a fourth search can still
//! reach is one side. The cut is the only one if every node has four routes to the others of its
//! side. Each node that has them becomes a goal too, which shortens later searches, and for
//! most nodes a quick look finds four routes that do not even share a node.

mod cases;

use std::collections::VecDeque;

use advent_runner::toolkit::{Rng, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::{bfs, bfs_reach};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::puzzles::common::budget::Budget;

const MAX_VISITS: usize = 20_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 25, parse)
        .part1(part1)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

/// The neighbours of each node.
fn parse(input: &str) -> Result<Vec<Vec<usize>>> {
    let mut numbers = FxHashMap::with_capacity_and_hasher(input.len() / 12, FxBuildHasher);
    let mut graph = Vec::new();
    let mut number = |graph: &mut Vec<Vec<usize>>, name| {
        *numbers.entry(name).or_insert_with(|| {
            graph.push(Vec::with_capacity(6));
            graph.len() - 1
        })
    };
    parse_lines(input, |line| {
        let from = number(&mut graph, line.word()?);
        line.expect(":")?;
        while !line.at_line_end() {
            let name = line.word()?;
            let to = number(&mut graph, name);
            // Looking in the shorter list keeps a node with many wires cheap.
            let (a, b) = if graph[from].len() < graph[to].len() { (from, to) } else { (to, from) };
            if from == to {
                return Err(Error::at(name, format!("`{name}` is wired to itself")));
            } else if graph[a].contains(&b) {
                return Err(Error::at(name, "this wire is listed twice"));
            }
            graph[from].push(to);
            graph[to].push(from);
        }
        Ok(())
    })?;
    Ok(graph)
}

fn part1(graph: &[Vec<usize>]) -> Result<u64> {
    let far = sides(graph)?.iter().sum::<usize>() as u64;
    Ok(far * (graph.len() as u64 - far))
}

/// Whether four neighbours of `from` each lead to a node that is `near` a goal, where none enters
/// what another has `seen`. It may miss routes, and gives up once it has no `visits` left.
fn fans_out(
    graph: &[Vec<usize>],
    from: usize,
    near: &[bool],
    seen: &mut [usize],
    visits: &mut usize,
) -> bool {
    graph[from].iter().chain([&from]).for_each(|&node| seen[node] = from);
    let mut queue = VecDeque::new();
    let mut arrives = |first: usize| {
        queue.clear();
        queue.push_back(first);
        while let Some(node) = queue.pop_front().filter(|_| *visits > 0) {
            *visits = visits.saturating_sub(graph[node].len());
            for &next in &graph[node] {
                if std::mem::replace(&mut seen[next], from) == from {
                    continue;
                } else if near[next] {
                    return true;
                }
                queue.push_back(next);
            }
        }
        false
    };
    let direct = graph[from].iter().filter(|&&first| near[first]);
    let searched = graph[from].iter().filter(|&&first| !near[first] && arrives(first));
    direct.chain(searched).nth(3).is_some()
}

/// The nodes on the side of `from`, if three wires part it from the `goals`.
fn cut_off(
    graph: &[Vec<usize>],
    from: usize,
    goals: &[bool],
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>> {
    // Each wire that a route takes, in its direction.
    let mut used = FxHashSet::default();
    for routes in 0..4 {
        let (mut reached, used_so_far) = (Vec::new(), &used);
        let onward = |&node: &usize| {
            reached.push(node);
            graph[node].iter().copied().filter(move |&next| !used_so_far.contains(&(node, next)))
        };
        let Some(route) = bfs(&from, onward, |&node| goals[node]) else {
            let too_few = || Error::new("fewer than three wires split the components in two");
            return if routes == 3 { Ok(Some(reached)) } else { Err(too_few()) };
        };
        budget.spend(reached.iter().map(|&node| graph[node].len()).sum())?;
        for wire in route.windows(2) {
            // Routes that take a wire in opposite directions cancel there.
            if !used.remove(&(wire[1], wire[0])) {
                used.insert((wire[0], wire[1]));
            }
        }
    }
    Ok(None)
}

/// The side of the cut that each node is on, 0 or 1.
fn sides(graph: &[Vec<usize>]) -> Result<Vec<usize>> {
    if graph.len() < 2 || bfs_reach(0, |&node| graph[node].iter().copied()).count() < graph.len() {
        return Err(Error::new("the components are not all connected"));
    }
    // Goals that are spread evenly keep the searches short, whatever the order of the lines.
    let mut order: Vec<usize> = (1..graph.len()).collect();
    Rng::new(0).shuffle(&mut order);
    let (mut sides, mut seen) = (vec![0; graph.len()], vec![0; graph.len()]);
    // For each side, its goals, and the nodes that are one or are next to one.
    let mut goals = vec![vec![false; graph.len()]; 2];
    let (mut near, mut visits) = (goals.clone(), MAX_VISITS);
    let mut budget = Budget::new(MAX_VISITS, "wires followed");
    for node in [0].into_iter().chain(order) {
        if node > 0
            && !fans_out(graph, node, &near[sides[node]], &mut seen, &mut visits)
            && let Some(far) = cut_off(graph, node, &goals[sides[node]], &mut budget)?
        {
            if sides.contains(&1) {
                return Err(Error::new("more than one set of three wires splits the components"));
            }
            far.into_iter().for_each(|node| sides[node] = 1);
        }
        goals[sides[node]][node] = true;
        graph[node].iter().chain([&node]).for_each(|&next| near[sides[node]][next] = true);
    }
    if !sides.contains(&1) {
        return Err(Error::new("no three wires split the components in two"));
    }
    Ok(sides)
}
