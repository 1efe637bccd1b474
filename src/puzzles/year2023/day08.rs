//! Haunted wasteland: following left and right turns until every walker is on a goal.
//!
//! A walker repeats itself once it starts the turns from the same node twice. Its visits to goals
//! until then give congruences. In real inputs they come to a least common multiple, but nothing
//! here relies on that.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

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
    exits: Vec<[usize; 2]>,
}

fn parse(input: &str) -> Result<Network<'_>> {
    let mut text = Scanner::new(input.trim_ascii_start());
    let turns = text.run("`L` or `R`", |byte| matches!(byte, b'L' | b'R'))?;
    text.end_line()?;
    let mut numbers = FxHashMap::default();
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
    let exits = nodes.iter().map(|node| Ok([number(node[1])?, number(node[2])?]));
    Ok(Network {
        turns: turns.bytes().map(|turn| usize::from(turn == b'R')).collect(),
        names: nodes.iter().map(|node| node[0]).collect(),
        exits: exits.collect::<Result<_>>()?,
    })
}

fn walk(network: &Network, mut node: usize, goals: &[bool], budget: &mut Budget) -> Result<Cycle> {
    let (turns, exits) = (&network.turns[..], &network.exits[..]);
    let (mut seen, mut hits, mut time) = (FxHashMap::default(), Vec::new(), 0);
    loop {
        if let Some(start) = seen.insert(node, time) {
            return Ok(Cycle { start, period: time - start, hits });
        }
        budget.spend(turns.len())?;
        for &turn in turns {
            if goals[node] {
                hits.push(time);
            }
            node = exits[node][turn];
            time += 1;
        }
    }
}

fn steps(network: &Network, starts: &[usize], goals: &[bool]) -> Result<Option<u128>> {
    let mut budget = Budget::new(MAX_STEPS, "steps before every walker repeats itself");
    let walks = starts.iter().map(|&start| walk(network, start, goals, &mut budget));
    first_common_hit(&walks.collect::<Result<Vec<_>>>()?, &mut |_| Ok(true))
}

fn part1(network: &Network) -> Result<u128> {
    let start = network.names.iter().position(|&name| name == "AAA");
    let start = start.ok_or_else(|| Error::new("there is no node `AAA`"))?;
    let goals: Vec<bool> = network.names.iter().map(|&name| name == "ZZZ").collect();
    steps(network, &[start], &goals)?
        .ok_or_else(|| Error::new("the walk from `AAA` never reaches `ZZZ`"))
}

fn part2(network: &Network) -> Result<u128> {
    let names = &network.names;
    let starts: Vec<usize> = (0..names.len()).filter(|&node| names[node].ends_with('A')).collect();
    if starts.is_empty() {
        return Err(Error::new("no node ends in `A`"));
    }
    let goals: Vec<bool> = names.iter().map(|name| name.ends_with('Z')).collect();
    steps(network, &starts, &goals)?
        .ok_or_else(|| Error::new("the walkers are never all on nodes that end in `Z`"))
}
