//! Proboscidea volcanium: the most pressure that one or two walkers can release.
//!
//! Only valves with flow matter, so the tunnels become a table of minutes between those, and one
//! walker's best walk is a branch and bound search. Two walkers take two walks with no valve in
//! common, and only good walks can be part of a good pair. Each bound says why it loses no plan.

mod best_first;
mod dense;
mod generate;
mod parse;
mod promises;
mod shrink;
mod valves;

use std::cmp::Reverse;

use advent_runner::{Error, Part, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use self::valves::{Set, Valves, Walker};

pub fn solution() -> impl Solution {
    Solver::new(2022, 16, parse::parse)
        .part1(|scan: &Scan| part1(&Valves::new(scan)))
        .part2(|scan: &Scan| part2(&Valves::new(scan)))
        .variant(Part::One, "pathfinding", |scan: &Scan| {
            best_first::most_pressure(&Valves::new(scan), ALONE, 0)
        })
        .variant(Part::Two, "pathfinding", |scan: &Scan| {
            best_first::most_pressure(&Valves::new(scan), TOGETHER, TOGETHER)
        })
        .variant(Part::One, "dense", |scan: &Scan| part1(&dense::valves(scan)))
        .variant(Part::Two, "dense", |scan: &Scan| part2(&dense::valves(scan)))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

const ALONE: u32 = 30;
const TOGETHER: u32 = 26;
/// Farther than any walker gets.
const UNREACHABLE: u32 = ALONE + 1;
const MAX_VALVES: usize = 63;
/// The table of minutes follows every tunnel once from each valve with flow and from the start.
const MAX_TUNNEL_STEPS: usize = 50_000_000;
/// Moves are counted rather than states, since a state can have from none to 63 of them.
const MAX_MOVES: u64 = 250_000_000;

struct Scan {
    flows: Vec<u32>,
    tunnels: Vec<Vec<usize>>,
    start: usize,
}

fn too_hard() -> Error {
    Error::new("the search is over its limit: too many valves are close together")
}

/// What a walker releases, and the valves that he leaves closed.
type Walk = (u64, Set);

struct Search<'a> {
    valves: &'a Valves,
    best: u64,
    moves: u64,
    /// The most that the first walker has released, by the valves that he left closed.
    best_by_closed: FxHashMap<Set, u64>,
}

impl<'a> Search<'a> {
    fn new(valves: &'a Valves) -> Self {
        Self { valves, best: 0, moves: 0, best_by_closed: FxHashMap::default() }
    }

    fn count_moves(&mut self, count: u64) -> Result<()> {
        self.moves += count;
        if self.moves > MAX_MOVES { Err(too_hard()) } else { Ok(()) }
    }

    /// Raises `best` to the most that the last walker can add to `released`. Returns the valves
    /// that he leaves closed, if he improves on it.
    fn last_walker(&mut self, walker: Walker, released: u64) -> Result<Option<Set>> {
        let mut improved = (released > self.best).then_some(walker.closed);
        self.best = self.best.max(released);
        for (next, gain) in self.valves.moves(walker) {
            self.count_moves(1)?;
            if released + gain + self.valves.upper_bound(next) > self.best {
                improved = self.last_walker(next, released + gain)?.or(improved);
            }
        }
        Ok(improved)
    }

    /// The same for the first of two walkers. `solo` is the most that one walker can release.
    fn first_walker(&mut self, walker: Walker, released: u64, solo: u64) -> Result<()> {
        // A move of the first walker takes two bounds.
        self.count_moves(2)?;
        let (valves, partner) = (self.valves, self.valves.at_start(TOGETHER, walker.closed));
        // The walkers are alike, so let the first be the one who releases more: he then has over
        // half of any better plan. And he can release no more than he could alone.
        let own_bound = solo.min(released + valves.upper_bound(walker));
        if 2 * own_bound <= self.best
            || released + valves.joint_upper_bound(walker, partner) <= self.best
        {
            return Ok(());
        }
        // The same valves in a worse order leave the partner the same choices.
        if 2 * released > self.best && self.is_best_order(walker.closed, released) {
            self.last_walker(partner, released)?;
        }
        valves
            .moves(walker)
            .try_for_each(|(next, gain)| self.first_walker(next, released + gain, solo))
    }

    fn is_best_order(&mut self, closed: Set, released: u64) -> bool {
        let most = self.best_by_closed.entry(closed).or_default();
        std::mem::replace(most, released.max(*most)) < released
    }
}

/// Lists every walk that releases more than `threshold`, unless that takes more than `budget` steps.
fn list_walks(
    valves: &Valves,
    walker: Walker,
    released: u64,
    threshold: u64,
    (walks, budget): (&mut Vec<Walk>, &mut u32),
) -> Option<()> {
    *budget = budget.checked_sub(1)?;
    if released > threshold {
        walks.push((released, walker.closed));
    }
    let mut promising = valves
        .moves(walker)
        .filter(|&(next, gain)| released + gain + valves.upper_bound(next) > threshold);
    promising.try_for_each(|(next, gain)| {
        list_walks(valves, next, released + gain, threshold, (walks, budget))
    })
}

fn part1(valves: &Valves) -> Result<u64> {
    let mut search = Search::new(valves);
    search.last_walker(valves.at_start(ALONE, valves.all()), 0)?;
    Ok(search.best)
}

fn part2(valves: &Valves) -> Result<u64> {
    let (mut search, first) = (Search::new(valves), valves.at_start(TOGETHER, valves.all()));
    // The best lone walk, and then the best of what it leaves, is a good plan to start from.
    let left = search.last_walker(first, 0)?.unwrap_or(0);
    let solo = search.best;
    search.last_walker(valves.at_start(TOGETHER, left), solo)?;

    // In a better plan, each walk releases more than the second of those. If there are few such
    // walks, pairing them off is quicker than searching for each one's partner.
    let mut walks = Vec::new();
    if list_walks(valves, first, 0, search.best - solo, (&mut walks, &mut 10_000)).is_none() {
        search.first_walker(first, 0, solo)?;
        return Ok(search.best);
    }
    walks.sort_unstable_by_key(|&(released, _)| Reverse(released));
    Ok(walks.iter().enumerate().fold(search.best, |best, (index, &(released, closed))| {
        let mut better = walks[index..].iter().take_while(|&&(other, _)| released + other > best);
        better
            .find(|&&(_, other)| closed | other == valves.all())
            .map_or(best, |(other, _)| released + other)
    }))
}
