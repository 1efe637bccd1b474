//! Snowverload: the three wires that hold a graph together.
//!
//! The nodes become goals one at a time, and each first looks for four routes to the earlier goals
//! that share no wire. The first goal beyond a cut finds only as many as the cut has wires, and what
//! it can still reach is its side. A search heads for a goal once it is near one.
//!
//! Every side has a node with under four wires, or one whose neighbours are all on that side. So a
//! node with four wires that is next to a goal need not become one.

mod cases;

use std::collections::VecDeque;

use advent_runner::toolkit::{Rng, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::Names;

const MAX_VISITS: usize = 50_000_000;
/// The warmth of a goal.
const GOAL: u8 = 4;
const FREE: (usize, usize) = (usize::MAX, 0);

pub fn solution() -> impl Solution {
    Solver::new(2023, 25, parse).part1(part1).cases(cases::ALL)
}

/// The neighbours of a node, each with the number of the wire to it.
type Wires = Vec<(usize, usize)>;

fn parse(input: &str) -> Result<Vec<Wires>> {
    let (mut names, mut graph, mut wires) = (Names::with_capacity(input.len() / 11), Vec::new(), 0);
    let mut number = |graph: &mut Vec<Wires>, name| {
        let node = names.number(name);
        graph.resize_with(names.list.len(), || Vec::with_capacity(6));
        node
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
            } else if graph[a].iter().any(|&(known, _)| known == b) {
                return Err(Error::at(name, "this wire is listed twice"));
            }
            graph[from].push((to, wires));
            graph[to].push((from, wires));
            wires += 1;
        }
        Ok(())
    })?;
    Ok(graph)
}

fn part1(graph: &[Wires]) -> Result<u64> {
    let far = sides(graph)?.iter().filter(|&&is_far| is_far).count() as u64;
    Ok(far * (graph.len() as u64 - far))
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// `GOAL` less the wires to the nearest goal, or 0 if it is farther.
    warmth: u8,
    /// The last search that came here, and from which node by which wire.
    search: usize,
    way_back: (usize, usize),
}

struct Flow {
    nodes: Vec<Node>,
    /// For each wire, the start of the last route to take it, and the end from which it did.
    taken: Vec<(usize, usize)>,
    queue: VecDeque<usize>,
    budget: Budget,
}

impl Flow {
    /// Raises the warmth of `node` and of the nodes around it.
    fn warm(&mut self, graph: &[Wires], node: usize, warmth: u8) {
        self.nodes[node].warmth = warmth;
        for &(next, _) in graph[node].iter().take_while(|_| warmth > 1) {
            if self.nodes[next].warmth < warmth - 1 {
                self.warm(graph, next, warmth - 1);
            }
        }
    }

    /// A goal that `first` reaches by the wires that the routes from `start` have left.
    fn search(&mut self, graph: &[Wires], start: usize, first: usize) -> Result<Option<usize>> {
        let Self { nodes, taken, queue, budget } = self;
        // Every search spends something, so what is left tells it from the others.
        let (search, mut followed) = (budget.left() + 1, 1);
        nodes[first].search = search;
        queue.clear();
        queue.push_back(first);
        while let Some(from) = queue.pop_front() {
            let warmth = nodes[from].warmth;
            for &(to, wire) in &graph[from] {
                followed += 1;
                let node = &mut nodes[to];
                if node.search != search && taken[wire] != (start, from) {
                    (node.search, node.way_back) = (search, (from, wire));
                    if node.warmth == GOAL {
                        return budget.spend(followed).map(|()| Some(to));
                    }
                    if node.warmth > warmth { queue.push_front(to) } else { queue.push_back(to) }
                }
            }
        }
        budget.spend(followed).map(|()| None)
    }

    /// How many routes lead from `start` to goals, up to four.
    fn routes(&mut self, graph: &[Wires], start: usize) -> Result<usize> {
        // Routes by way of different neighbours of goals share no wire, and need no search.
        let mut short = 0;
        for &(near, wire) in
            graph[start].iter().filter(|to| self.nodes[to.0].warmth == GOAL - 1).take(4)
        {
            for &(_, last) in
                graph[near].iter().filter(|to| self.nodes[to.0].warmth == GOAL).take(1)
            {
                (self.taken[wire], self.taken[last], short) =
                    ((start, start), (start, near), short + 1);
            }
        }
        for routes in short..4 {
            let Some(mut to) = self.search(graph, start, start)? else { return Ok(routes) };
            while to != start {
                let (from, wire) = self.nodes[to].way_back;
                // Routes that take a wire in opposite directions cancel there.
                let taken = &mut self.taken[wire];
                *taken = if *taken == (start, to) { FREE } else { (start, from) };
                to = from;
            }
        }
        Ok(4)
    }
}

/// For each node, whether it is on the far side of the cut.
fn sides(graph: &[Wires]) -> Result<Vec<bool>> {
    let mut flow = Flow {
        nodes: vec![Node::default(); graph.len()],
        taken: vec![FREE; graph.iter().map(Vec::len).sum::<usize>() / 2],
        queue: VecDeque::new(),
        budget: Budget::new(MAX_VISITS, "wires followed"),
    };
    // Goals that are spread evenly keep the searches short, whatever the order of the lines.
    let (mut order, mut found) = (Vec::from_iter(0..graph.len()), None);
    Rng::new(0).shuffle(&mut order);
    let several = || Error::new("more than one set of three wires splits the components");
    for &start in &order {
        if flow.nodes[start].warmth == GOAL - 1 && graph[start].len() >= 4 {
            continue;
        }
        match if start == order[0] { 4 } else { flow.routes(graph, start)? } {
            0 => return Err(Error::new("the components are not all connected")),
            1 | 2 => return Err(Error::new("fewer than three wires split the components in two")),
            3 if found.is_some() => return Err(several()),
            3 => {
                let (taken, is_far) = (&flow.taken, found.insert(vec![false; graph.len()]));
                let onward = |&from: &usize| {
                    let free = graph[from].iter().filter(move |to| taken[to.1] != (start, from));
                    free.map(|to| to.0)
                };
                let side: Vec<usize> = bfs_reach(start, onward).collect();
                side.iter().for_each(|&node| is_far[node] = true);
                // A second cut around this one would keep the end of one of its wires from the goals.
                for &(end, _) in side.iter().flat_map(|&node| &graph[node]) {
                    if !is_far[end] && flow.nodes[end].warmth < GOAL {
                        flow.search(graph, start, end)?.ok_or_else(several)?;
                    }
                }
            }
            _ => {}
        }
        flow.warm(graph, start, GOAL);
    }
    found.ok_or_else(|| Error::new("no three wires split the components in two"))
}
