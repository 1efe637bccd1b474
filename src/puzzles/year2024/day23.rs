//! LAN party: the triangles of a network, and its largest clique.
//!
//! A triangle is counted from the first of its names that start with `t`. A clique is looked for
//! from its first name, among that name's later neighbours. Those are few, and a name with too few
//! well-linked ones to match the best clique so far is passed over.

mod cases;

use std::cell::Cell;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::undirected::cliques::maximal_cliques;

use crate::puzzles::common::bitset::{has, insert};
use crate::puzzles::common::budget::Budget;

/// Names of two letters are numbered in alphabetical order.
const NAMES: usize = 26 * 26;
const MAX_LOOKUPS: usize = 150_000_000;
/// The search hashes each member of a clique that it finds, which takes as long as many look-ups.
const MEMBER_COST: usize = 10;

pub fn solution() -> impl Solution {
    Solver::new(2024, 23, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Network {
    neighbours: Vec<Vec<usize>>,
    /// The same as sets.
    links: Vec<[u64; NAMES.div_ceil(64)]>,
}

fn computer(line: &mut Scanner) -> Result<usize> {
    let name = line.run("a name in lower case", |byte| byte.is_ascii_lowercase())?;
    match *name.as_bytes() {
        [a, b] => Ok(usize::from(a - b'a') * 26 + usize::from(b - b'a')),
        _ => Err(Error::at(name, "expected a name of two letters")),
    }
}

fn name(computer: usize) -> String {
    [computer / 26, computer % 26].iter().map(|&letter| char::from(b'a' + letter as u8)).collect()
}

fn parse(input: &str) -> Result<Network> {
    let mut neighbours = (0..NAMES).map(|_| Vec::with_capacity(16)).collect_vec();
    let mut links = vec![[0; _]; NAMES];
    parse_lines(input, |line| {
        let (source, a) = (line.rest(), computer(line)?);
        line.expect("-")?;
        let b = computer(line)?;
        if a == b {
            return Err(Error::at(source, "this computer is linked to itself"));
        }
        if !has(&links[a], b) {
            insert(&mut links[a], b);
            insert(&mut links[b], a);
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        Ok(())
    })?;
    Ok(Network { neighbours, links })
}

fn part1(Network { neighbours, links }: &Network) -> usize {
    let first_t = usize::from(b't' - b'a') * 26;
    let triangles = |a: usize| {
        let others = neighbours[a].iter().filter(|&b| !(first_t..a).contains(b));
        others.array_combinations().filter(|&[&b, &c]| has(&links[b], c)).count()
    };
    (first_t..first_t + 26).map(triangles).sum()
}

fn part2(Network { neighbours, links }: &Network) -> Result<String> {
    let mut budget = Budget::new(MAX_LOOKUPS, "steps of the search for cliques");
    let (mut best, mut is_tied) = (Vec::new(), false);
    for (first, neighbours) in neighbours.iter().enumerate() {
        // Once there is a tie, only a larger clique can change the outcome.
        let wanted = (best.len() + usize::from(is_tied)).max(2);
        let later = neighbours.iter().copied().filter(|&other| other > first);
        let has_links =
            |&a: &usize| later.clone().filter(|&b| has(&links[a], b)).count() + 2 >= wanted;
        let members = later.clone().filter(has_links);
        if later.clone().count() + 1 < wanted || members.clone().count() + 1 < wanted {
            continue;
        }
        // The search cannot be stopped, but it ends soon when nothing seems to be linked.
        let (lookups, limit) = (Cell::new(0), budget.left());
        let mut linked = |&a: &usize, &b: &usize| {
            lookups.set(lookups.get() + 1);
            lookups.get() <= limit && has(&links[a], b)
        };
        maximal_cliques(members.sorted_unstable(), &mut linked, &mut |others| {
            lookups.set(lookups.get() + MEMBER_COST * others.len());
            if others.len() + 1 > best.len() {
                (best, is_tied) = (others.iter().copied().chain([first]).collect(), false);
            } else {
                is_tied |= others.len() + 1 == best.len();
            }
        });
        budget.spend(lookups.get())?;
    }
    if is_tied || best.is_empty() {
        let problem = format!("several sets of {} computers tie for the largest", best.len());
        return Err(Error::new(problem));
    }
    Ok(best.into_iter().sorted_unstable().map(name).join(","))
}
