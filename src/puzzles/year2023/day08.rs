//! Haunted wasteland: following left and right turns until every walker is on a goal.
//!
//! A walker repeats itself once it starts the turns from the same node twice. Its visits to goals
//! until then give congruences. In real inputs they come to a least common multiple, but nothing
//! here relies on that.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::cycles::{Cycle, first_common_hit};

const MAX_STEPS: usize = 30_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 8, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
}

struct Network<'a> {
    /// 0 for left and 1 for right.
    turns: Vec<usize>,
    names: Vec<&'a str>,
    /// For each turn, where it leads from each node.
    exits: [Vec<usize>; 2],
}

fn parse(input: &str) -> Result<Network<'_>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let turns = text.run("`L` or `R`", |byte| matches!(byte, b'L' | b'R'))?;
    text.end_line()?;
    let mut numbers = FxHashMap::with_capacity_and_hasher(input.len() / 16, FxBuildHasher);
    let nodes = parse_lines(text.rest(), |line| {
        let name = line.word()?;
        if numbers.insert(name, numbers.len()).is_some() {
            return Err(Error::at(name, format!("a second line for `{name}`")));
        }
        line.expect("=")?;
        line.expect("(")?;
        let left = line.word()?;
        line.expect(",")?;
        let right = line.word()?;
        line.expect(")")?;
        Ok([name, left, right])
    })?;
    let number = |name: &str| {
        numbers.get(name).copied().ok_or_else(|| Error::at(name, format!("`{name}` has no line")))
    };
    let mut exits = [Vec::new(), Vec::new()];
    for [_, left, right] in &nodes {
        exits[0].push(number(left)?);
        exits[1].push(number(right)?);
    }
    Ok(Network {
        turns: turns.bytes().map(|turn| usize::from(turn == b'R')).collect(),
        names: nodes.iter().map(|node| node[0]).collect(),
        exits,
    })
}

/// The cycle of the walker from each of `starts`.
fn walks(network: &Network, starts: &[usize], goals: &[bool]) -> Result<Vec<Cycle>> {
    let mut budget = Budget::new(MAX_STEPS, "steps before every walker repeats itself");
    let mut cycles = Vec::new();
    // A step waits for the one before it, so a few walkers go faster side by side than in turn.
    for group in starts.chunks(8) {
        let (mut nodes, mut time) = (group.to_vec(), 0);
        let mut pasts = vec![(FxHashMap::default(), Vec::new()); group.len()];
        while !nodes.is_empty() {
            for walker in (0..nodes.len()).rev() {
                if let Some(start) = pasts[walker].0.insert(nodes[walker], time) {
                    nodes.remove(walker);
                    cycles.push(Cycle {
                        start,
                        period: time - start,
                        hits: pasts.remove(walker).1,
                    });
                }
            }
            budget.spend(network.turns.len() * nodes.len())?;
            for &turn in &network.turns {
                let exits = &network.exits[turn][..goals.len()];
                for (walker, node) in nodes.iter_mut().enumerate() {
                    if goals[std::mem::replace(node, exits[*node])] {
                        pasts[walker].1.push(time);
                    }
                }
                time += 1;
            }
        }
    }
    Ok(cycles)
}

fn part1(network: &Network) -> Result<u128> {
    let start = network.names.iter().position(|&name| name == "AAA");
    let start = start.ok_or_else(|| Error::new("there is no node `AAA`"))?;
    let goals: Vec<bool> = network.names.iter().map(|&name| name == "ZZZ").collect();
    first_common_hit(&walks(network, &[start], &goals)?, &mut |_| Ok(true))?
        .ok_or_else(|| Error::new("the walk from `AAA` never reaches `ZZZ`"))
}

fn part2(network: &Network) -> Result<u128> {
    let names = &network.names;
    let starts: Vec<usize> = (0..names.len()).filter(|&node| names[node].ends_with('A')).collect();
    if starts.is_empty() {
        return Err(Error::new("no node ends in `A`"));
    }
    let goals: Vec<bool> = names.iter().map(|name| name.ends_with('Z')).collect();
    first_common_hit(&walks(network, &starts, &goals)?, &mut |_| Ok(true))?
        .ok_or_else(|| Error::new("the walkers are never all on nodes that end in `Z`"))
}
