//! Haunted wasteland: following left and right turns until every walker is on a goal.
//!
//! A walker repeats itself once it starts the turns from the same node twice. Its visits to goals
//! until then give congruences. In real inputs they come to a least common multiple, but nothing
//! here relies on that. Away from goals, a table takes it several turns at a time.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::{Itertools, iproduct};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::cycles::{Cycle, first_common_hit};

const MAX_STEPS: usize = 30_000_000;
const LEAP: usize = 3;
/// Stands for the end of a leap that passes a goal.
const BY_GOAL: u32 = u32::MAX;

pub fn solution() -> impl Solution {
    Solver::new(2023, 8, parse).part1(part1).part2(part2).cases(cases::ALL)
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

/// For each run of up to `LEAP` turns, where it leads from each node, or `BY_GOAL`. Run 0 is empty,
/// and the runs `2 n + 1` and `2 n + 2` add a left and a right turn to run `n`.
fn leaps(network: &Network, goals: &[bool]) -> Vec<Vec<u32>> {
    let mut leaps = vec![Vec::from_iter(0..goals.len() as u32)];
    for (shorter, exits) in iproduct!(0..(1 << LEAP) - 1, &network.exits) {
        let step =
            |node| if goals.get(node) == Some(&false) { exits[node] as u32 } else { BY_GOAL };
        leaps.push(leaps[shorter].iter().map(|&node| step(node as usize)).collect());
    }
    leaps
}

/// The cycle of the walker from each node whose name `is_start`.
fn walks(
    network: &Network,
    is_start: fn(&str) -> bool,
    is_goal: fn(&str) -> bool,
) -> Result<Vec<Cycle>> {
    let Network { turns, names, exits } = network;
    let goals = names.iter().map(|name| is_goal(name)).collect_vec();
    let leaps = leaps(network, &goals);
    let leap = |run: &[usize]| &leaps[run.iter().fold(0, |run, turn| 2 * run + 1 + turn)][..];
    let runs = turns.chunks(LEAP).map(|run| (run, leap(run))).collect_vec();
    let mut budget = Budget::new(MAX_STEPS, "steps before every walker repeats itself");
    let walk = |mut node: usize| {
        let (mut seen, mut hits, mut time) = (FxHashMap::default(), Vec::new(), 0);
        while *seen.entry(node).or_insert(time) == time {
            budget.spend(turns.len())?;
            for &(run, leap) in &runs {
                if leap[node] != BY_GOAL {
                    (node, time) = (leap[node] as usize, time + run.len());
                    continue;
                }
                for &turn in run {
                    hits.extend(goals[node].then_some(time));
                    (node, time) = (exits[turn][node], time + 1);
                }
            }
        }
        Ok(Cycle { start: seen[&node], period: time - seen[&node], hits })
    };
    names.iter().positions(|name| is_start(name)).map(walk).collect()
}

fn part1(network: &Network) -> Result<usize> {
    let cycles = walks(network, |name| name == "AAA", |name| name == "ZZZ")?;
    let cycle = cycles.first().ok_or_else(|| Error::new("there is no node `AAA`"))?;
    cycle.hits.first().copied().ok_or_else(|| Error::new("the walk from `AAA` never reaches `ZZZ`"))
}

fn part2(network: &Network) -> Result<u128> {
    let cycles = walks(network, |name| name.ends_with('A'), |name| name.ends_with('Z'))?;
    if cycles.is_empty() {
        return Err(Error::new("no node ends in `A`"));
    }
    first_common_hit(&cycles, &mut |_| Ok(true))?
        .ok_or_else(|| Error::new("the walkers are never all on nodes that end in `Z`"))
}
