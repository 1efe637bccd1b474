//! The map, and the graph of small caves that it comes down to.

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::parse::some_lines;

pub const START: usize = 0;
pub const END: usize = 1;
/// Stands for endlessly many ways, and for more than can be counted.
pub const COUNTLESS: u128 = u128::MAX;

const MAX_SMALL_CAVES: usize = u128::BITS as usize;
const MAX_PASSAGES: usize = 2000;

pub type Passage<'a> = [&'a str; 2];

pub fn parse(input: &str) -> Result<Vec<Passage<'_>>> {
    let passages = some_lines(input, "a passage", |line| {
        let from = name(line)?;
        line.expect("-")?;
        Ok([from, name(line)?])
    })?;
    if let Some([extra, _]) = passages.get(MAX_PASSAGES) {
        return Err(Error::at(extra, format!("there may be at most {MAX_PASSAGES} passages")));
    }
    match ["start", "end"].into_iter().find(|name| !passages.as_flattened().contains(name)) {
        Some(name) => Err(Error::new(format!("there is no cave `{name}`"))),
        None => Ok(passages),
    }
}

fn name<'a>(line: &mut Scanner<'a>) -> Result<&'a str> {
    let name = line.run("a cave's name", |byte| byte.is_ascii_alphabetic())?;
    if name.bytes().all(|letter| letter.is_ascii_uppercase() == is_big(name)) {
        Ok(name)
    } else {
        Err(Error::at(name, "a cave's name is all capitals or all lower case"))
    }
}

pub fn is_big(name: &str) -> bool {
    name.as_bytes()[0].is_ascii_uppercase()
}

pub struct Caves {
    /// For each small cave, the small caves that can come next, each with the number of ways there.
    pub exits: Vec<Vec<(usize, u128)>>,
}

impl Caves {
    pub fn new(map: &[Passage]) -> Result<Self> {
        let mut names = vec!["start", "end"];
        let mut number = |name| {
            names.iter().position(|&known| known == name).unwrap_or_else(|| {
                names.push(name);
                names.len() - 1
            })
        };
        let passages = map.iter().map(|passage| passage.map(&mut number)).collect_vec();
        let mut neighbours = vec![Vec::new(); names.len()];
        for (from, to) in passages.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]) {
            if !neighbours[from].contains(&to) {
                neighbours[from].push(to);
            }
        }
        let small = (0..names.len()).filter(|&cave| !is_big(names[cave])).collect_vec();
        if small.len() > MAX_SMALL_CAVES {
            return Err(Error::new(format!("there may be at most {MAX_SMALL_CAVES} small caves")));
        }

        let big_beside =
            |&cave: &usize| neighbours[cave].iter().copied().filter(|&next| is_big(names[next]));
        let exits = |&from: &usize| {
            let mut ways = vec![0_u128; names.len()];
            neighbours[from].iter().for_each(|&to| ways[to] = 1);
            for big in bfs_reach(from, big_beside).skip(1) {
                // A route can go back and forth between two big caves as often as it likes.
                let through = if big_beside(&big).next().is_some() { COUNTLESS } else { 1 };
                neighbours[big].iter().for_each(|&to| ways[to] = ways[to].saturating_add(through));
            }
            let exits = small.iter().map(|&to| ways[to]).enumerate();
            exits.filter(|&(to, ways)| to != START && ways > 0).collect()
        };
        Ok(Self { exits: small.iter().map(exits).collect() })
    }

    /// An upper bound: a route chooses an exit from each cave at most once, and from one cave twice.
    pub fn most_routes(&self) -> u128 {
        let choices = self.exits.iter().map(|exits| {
            exits.iter().fold(1_u128, |choices, &(_, ways)| choices.saturating_add(ways))
        });
        choices.clone().chain(choices.max()).fold(1, u128::saturating_mul)
    }
}
