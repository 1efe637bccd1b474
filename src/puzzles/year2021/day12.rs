//! Passage pathing: counting the routes through a cave system.
//!
//! A big cave only joins its neighbours, so it becomes passages between small caves. What is left of a
//! route then depends on where it is, which caves it has seen and whether it may still repeat one.
//! A breadth-first search meets those states in the order of their routes' length, so each has its
//! whole count of routes by the time that it hands that on.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 12, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const MAX_SMALL_CAVES: usize = u128::BITS as usize;
const MAX_PASSAGES: usize = 2000;
/// The most passages that a search follows.
const MAX_STEPS: usize = 5_000_000;
const START: usize = 0;
const END: usize = 1;
/// Stands for endlessly many ways, and for more than can be counted.
const COUNTLESS: u128 = u128::MAX;

type Passage<'a> = [&'a str; 2];

fn parse(input: &str) -> Result<Vec<Passage<'_>>> {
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

fn is_big(name: &str) -> bool {
    name.as_bytes()[0].is_ascii_uppercase()
}

/// For each small cave, the small caves that can come next, each with the number of ways there.
fn exits(map: &[Passage]) -> Result<Vec<Vec<(usize, u128)>>> {
    let names = ["start", "end"].iter().chain(map.as_flattened()).copied().unique();
    let (big, small): (Vec<_>, Vec<_>) = names.partition(|name| is_big(name));
    if small.len() > MAX_SMALL_CAVES {
        return Err(Error::new(format!("there may be at most {MAX_SMALL_CAVES} small caves")));
    }
    // The small caves are numbered first.
    let numbers: FxHashMap<_, _> = small.iter().chain(&big).zip(0..).collect();
    let mut neighbours = vec![Vec::new(); numbers.len()];
    for (from, to) in map.iter().flat_map(|[a, b]| [(a, b), (b, a)]).unique() {
        neighbours[numbers[from]].push(numbers[to]);
    }
    let big_beside =
        |&cave: &usize| neighbours[cave].iter().copied().filter(|&to| to >= small.len());
    let exits_of = |from: usize| {
        let mut ways = vec![0_u128; numbers.len()];
        for cave in bfs_reach(from, big_beside) {
            // A route can go back and forth between two big caves as often as it likes.
            let is_endless = cave != from && big_beside(&cave).next().is_some();
            for &to in &neighbours[cave] {
                ways[to] = ways[to].saturating_add(if is_endless { COUNTLESS } else { 1 });
            }
        }
        (0..small.len()).zip(ways).filter(|&(to, ways)| to != START && ways > 0).collect()
    };
    Ok((0..small.len()).map(exits_of).collect())
}

fn routes(map: &[Passage], may_repeat: bool) -> Result<u128> {
    // A state is a cave, the set of those seen, and whether one may still be repeated.
    let (exits, start) = (exits(map)?, (START, 0_u128, may_repeat));
    let mut counts = FxHashMap::from_iter([(start, 1_u128)]);
    let (mut routes, mut steps) = (0_u128, exits[START].len());
    let hand_on = |state @ &(from, seen, may_repeat): &(usize, u128, bool)| {
        let (count, mut fresh) = (counts[state], Vec::new());
        for &(to, ways) in &exits[from] {
            let (added, is_new) = (count.saturating_mul(ways), seen >> to & 1 == 0);
            if to == END {
                routes = routes.saturating_add(added);
            } else if (is_new || may_repeat) && steps <= MAX_STEPS {
                let next = (to, seen | 1 << to, may_repeat && is_new);
                let count = counts.entry(next).or_insert_with(|| {
                    steps += exits[to].len();
                    fresh.push(next);
                    0
                });
                *count = count.saturating_add(added);
            }
        }
        fresh
    };
    bfs_reach(start, hand_on).for_each(drop);
    if steps > MAX_STEPS {
        let problem =
            format!("counting these routes takes more than the limit of {MAX_STEPS} steps");
        Err(Error::new(problem))
    } else if routes < COUNTLESS {
        Ok(routes)
    } else if exits.iter().flatten().any(|&(_, ways)| ways == COUNTLESS) {
        Err(Error::new("two big caves are joined, so there are endlessly many routes"))
    } else {
        Err(Error::new("the answer does not fit in 128 bits"))
    }
}

fn part1(map: &[Passage]) -> Result<u128> {
    routes(map, false)
}

fn part2(map: &[Passage]) -> Result<u128> {
    routes(map, true)
}
