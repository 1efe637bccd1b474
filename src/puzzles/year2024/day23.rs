//! LAN party: the triangles of a network, and its largest clique.
//!
//! A triangle is counted from the first of its names that start with `t`. A clique is looked for
//! from its first name, among that name's later neighbours. Those are few, and a name with too few
//! to match the best clique so far is passed over.

mod bits;
mod generate;
mod promises;
mod quick;
mod shrink;

use std::cell::Cell;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Part, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::undirected::cliques::maximal_cliques;

use crate::puzzles::common::budget::Budget;

/// Names of two letters are numbered in alphabetical order.
const NAMES: usize = 26 * 26;
const MAX_LOOKUPS: usize = 150_000_000;
/// The search hashes each member of a clique that it finds, which takes as long as many look-ups.
const MEMBER_COST: usize = 10;

pub fn solution() -> impl Solution {
    Solver::new(2024, 23, parse)
        .part1(part1)
        .part2(part2)
        .variant(Part::Two, "bits", bits::part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

/// A bit for each name.
type Set = [u64; NAMES.div_ceil(64)];

struct Network {
    /// Each name's neighbours.
    links: Vec<Set>,
    /// How many of those come after it.
    later_counts: [u16; NAMES],
}

impl Network {
    fn new() -> Self {
        Self { links: vec![Set::default(); NAMES], later_counts: [0; NAMES] }
    }

    #[inline]
    fn link(&mut self, a: usize, b: usize) {
        self.later_counts[a.min(b)] += u16::from(!self.is_linked(a, b));
        self.links[a][b / 64] |= 1 << (b % 64);
        self.links[b][a / 64] |= 1 << (a % 64);
    }

    #[inline(always)]
    fn is_linked(&self, a: usize, b: usize) -> bool {
        self.links[a][b / 64] >> (b % 64) & 1 == 1
    }

    /// The neighbours of `name` from `least` on.
    fn neighbours(&self, name: usize, least: usize) -> impl Iterator<Item = usize> {
        let (set, mut word) = (&self.links[name], least / 64);
        let mut bits = set[word] & u64::MAX << (least % 64);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *set.get(word)?;
            }
            let next = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(next)
        })
    }

    fn later(&self, name: usize) -> impl Iterator<Item = usize> {
        self.neighbours(name, name)
    }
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
    let mut network = Network::new();
    parse_lines(input, |line| {
        let (source, a) = (line.rest(), computer(line)?);
        line.expect("-")?;
        let b = computer(line)?;
        if a == b {
            return Err(Error::at(source, "this computer is linked to itself"));
        }
        network.link(a, b);
        Ok(())
    })?;
    Ok(network)
}

fn part1(network: &Network) -> usize {
    let first_t = usize::from(b't' - b'a') * 26;
    let (mut others, mut count) = (Vec::new(), 0);
    for a in first_t..first_t + 26 {
        others.clear();
        for b in network.neighbours(a, 0).filter(|b| !(first_t..a).contains(b)) {
            count += others.iter().filter(|&&c| network.is_linked(b, c)).count();
            others.push(b);
        }
    }
    count
}

fn part2(network: &Network) -> Result<String> {
    let mut budget = Budget::new(MAX_LOOKUPS, "steps of the search for cliques");
    let (mut best, mut is_tied) = (Vec::new(), false);
    for first in 0..NAMES {
        // Once there is a tie, only a larger clique can change the outcome.
        let later = usize::from(network.later_counts[first]);
        if later == 0 || later + 1 < best.len() + usize::from(is_tied) {
            continue;
        }
        // The search cannot be stopped, but it ends soon when nothing seems to be linked.
        let (lookups, limit) = (Cell::new(0), budget.left());
        let mut linked = |&a: &usize, &b: &usize| {
            lookups.set(lookups.get() + 1);
            lookups.get() <= limit && network.is_linked(a, b)
        };
        maximal_cliques(network.later(first), &mut linked, &mut |others| {
            lookups.set(lookups.get() + MEMBER_COST * others.len());
            if others.len() + 1 > best.len() {
                (best, is_tied) = (others.iter().copied().chain([first]).collect(), false);
            } else {
                is_tied |= others.len() + 1 == best.len();
            }
        });
        budget.spend(lookups.get())?;
    }
    password(best, is_tied)
}

fn password(mut best: Vec<usize>, is_tied: bool) -> Result<String> {
    if is_tied || best.is_empty() {
        return Err(Error::new(format!(
            "several sets of {} computers tie for the largest",
            best.len()
        )));
    }
    best.sort_unstable();
    Ok(best.into_iter().map(name).join(","))
}
