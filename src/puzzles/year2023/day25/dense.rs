//! The same proof on arrays, and mostly without augmenting paths.
//!
//! Four searches from different neighbours of a node that each reach a goal, and never enter what
//! another has seen, are four routes without a shared wire. That nearly always works, and needs no
//! record of the routes. Only where it fails are they counted properly. A graph without exactly one
//! cut, or one that takes long, is left to the plain form.

use advent_runner::Result;
use advent_runner::toolkit::Rng;

use super::{Graph, MAX_VISITS};

struct Search<'a> {
    graph: &'a Graph,
    /// For each node, the side whose goal it is, or `NO_GOAL`.
    goals: Vec<u8>,
    /// For each node, a bit for each side that has a goal next to it.
    near: Vec<u8>,
    /// For each node, the last search that saw it.
    seen: Vec<u32>,
    search: u32,
    queue: Vec<u32>,
    /// For each node, the node and the exit from which the last search reached it.
    sources: Vec<(u32, u32)>,
    /// For each exit, whether a route leaves by it.
    is_used: Vec<bool>,
    visits: usize,
}

const NO_GOAL: u8 = 2;

pub fn part1(graph: &Graph) -> Result<u64> {
    match far_side(graph) {
        Some(far) => Ok(far as u64 * (graph.len() - far) as u64),
        None => super::part1(graph),
    }
}

/// How many nodes are across the only cut from node 0.
fn far_side(graph: &Graph) -> Option<usize> {
    let nodes = graph.len();
    let mut search = Search {
        graph,
        goals: vec![NO_GOAL; nodes],
        near: vec![0; nodes],
        seen: vec![0; nodes],
        search: 0,
        queue: vec![0; nodes + 1],
        sources: vec![(0, 0); nodes],
        is_used: vec![false; graph.ends.len()],
        visits: 0,
    };
    if nodes == 0 {
        return None;
    }
    search.add_goal(0, 0);
    let mut order: Vec<usize> = (1..nodes).collect();
    Rng::new(0).shuffle(&mut order);
    let (mut sides, mut far) = (vec![0; nodes], None);
    for node in order {
        if !search.fans_out(node, sides[node]) {
            match search.routes(node, sides[node]) {
                (4, _) => {}
                (3, reached) if far.is_none() => {
                    search.queue[..reached].iter().for_each(|&node| sides[node as usize] = 1);
                    far = Some(reached);
                }
                _ => return None,
            }
        }
        search.add_goal(node, sides[node]);
        if search.visits > MAX_VISITS / 8 {
            return None;
        }
    }
    far
}

impl Search<'_> {
    fn add_goal(&mut self, node: usize, side: u8) {
        self.goals[node] = side;
        for &next in self.graph.neighbours(node) {
            self.near[next as usize] |= 1 << side;
        }
    }

    /// Whether four neighbours of `from` lead to goals of `side` by separate nodes.
    fn fans_out(&mut self, from: usize, side: u8) -> bool {
        self.search += 1;
        let (graph, search) = (self.graph, self.search);
        let (seen, goals, queue) = (&mut self.seen[..], &self.goals[..], &mut self.queue[..]);
        let (near, mut routes) = (&self.near[..], 0);
        let arrives =
            |node: u32| (goals[node as usize] == side) | (near[node as usize] >> side & 1 == 1);
        seen[from] = search;
        for &first in graph.neighbours(from) {
            seen[first as usize] = search;
            routes += usize::from(arrives(first));
        }
        for &first in graph.neighbours(from) {
            if routes >= 4 {
                break;
            } else if arrives(first) {
                continue;
            }
            queue[0] = first;
            let (mut done, mut queued, mut sides_near) = (0, 1, 0);
            while done < queued && sides_near >> side & 1 == 0 {
                let onward = graph.neighbours(queue[done] as usize);
                for &next in onward {
                    let is_new = std::mem::replace(&mut seen[next as usize], search) != search;
                    queue[queued] = next;
                    queued += usize::from(is_new);
                    sides_near |= near[next as usize] * u8::from(is_new);
                }
                self.visits += onward.len();
                done += 1;
            }
            routes += usize::from(sides_near >> side & 1);
        }
        routes >= 4
    }

    /// How many routes, up to four, lead from `from` to goals of `side`. If they are fewer, also how
    /// many nodes at the head of the queue a further one can reach.
    fn routes(&mut self, from: usize, side: u8) -> (usize, usize) {
        self.is_used.fill(false);
        self.visits += self.is_used.len() / 64;
        for routes in 0..4 {
            let mut at = match self.reach(from, side) {
                Ok(goal) => goal,
                Err(reached) => return (routes, reached),
            };
            while at != from {
                let (before, exit) = self.sources[at];
                let back = self.graph.exits(at).find(|&back| self.graph.ends[back] == before);
                // Routes that take a wire in opposite directions cancel there.
                match back.filter(|&back| self.is_used[back]) {
                    Some(back) => self.is_used[back] = false,
                    None => self.is_used[exit as usize] = true,
                }
                self.visits += self.graph.exits(at).len();
                at = before as usize;
            }
        }
        (4, 0)
    }

    /// The nearest goal by unused exits, or else the number of nodes reached.
    fn reach(&mut self, from: usize, side: u8) -> std::result::Result<usize, usize> {
        self.search += 1;
        let (graph, search, is_used) = (self.graph, self.search, &self.is_used[..]);
        let (seen, sources, queue) =
            (&mut self.seen[..], &mut self.sources[..], &mut self.queue[..]);
        (seen[from], queue[0]) = (search, from as u32);
        let (mut done, mut queued) = (0, 1);
        while done < queued {
            let node = queue[done];
            self.visits += graph.exits(node as usize).len();
            for exit in graph.exits(node as usize) {
                let next = graph.ends[exit] as usize;
                if seen[next] != search && !is_used[exit] {
                    (seen[next], sources[next]) = (search, (node, exit as u32));
                    if self.goals[next] == side {
                        return Ok(next);
                    }
                    queue[queued] = next as u32;
                    queued += 1;
                }
            }
            done += 1;
        }
        Err(queued)
    }
}
