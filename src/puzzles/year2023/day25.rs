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
use rustc_hash::{FxHashMap, FxHashSet};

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
    let (mut graph, mut numbers, mut wires) =
        (Vec::new(), FxHashMap::default(), FxHashSet::default());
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
            if from == to {
                return Err(Error::at(name, format!("`{name}` is wired to itself")));
            } else if !wires.insert((from.min(to), from.max(to))) {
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
    graph[from].iter().filter(|&&first| near[first] || arrives(first)).nth(3).is_some()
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
    // For each side, its goals, and the nodes that are one or are next to one.
    let (mut goals, mut seen) = (vec![vec![false; graph.len()]; 2], vec![0; graph.len()]);
    let (mut near, mut visits) = (goals.clone(), MAX_VISITS);
    let mut budget = Budget::new(MAX_VISITS, "wires followed");
    for node in [0].into_iter().chain(order) {
        if node > 0
            && !fans_out(graph, node, &near[sides[node]], &mut seen, &mut visits)
            && let Some(far) = cut_off(&mut spare, node, &goals[sides[node]], &mut budget)?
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
