//! Not enough minerals: the most geodes that each blueprint can open in time.
//!
//! This is a branch and bound search that chooses the next robot to build and skips to the minute
//! when it is ready. It prunes in three ways, and none can lose a better plan: there is no use in
//! more of a mineral than could be spent, in a branch whose upper bound is no better than the best
//! plan so far, or in a factory that has no more of anything than one that was searched before.

mod cases;
mod fast;

use std::array::from_fn;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 19, parse).part1(part1).part2(part2).cases(cases::ALL).fast(fast::solver())
}

/// More than 32 minutes can collect of anything, so all higher costs are the same as this one.
const UNAFFORDABLE: u64 = 1000;

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;
/// The most promising robot is last, so that it comes off the stack first.
const ORDER: [usize; 4] = [CLAY, ORE, OBSIDIAN, GEODE];

struct Blueprint {
    id: u32,
    /// What each kind of robot costs in ore.
    ore: [u32; 4],
    /// What an obsidian robot costs in clay.
    clay: u32,
    /// What a geode robot costs in obsidian.
    obsidian: u32,
}

fn parse(input: &str) -> Result<Vec<Blueprint>> {
    let (mut scanner, mut blueprints) = (Scanner::new(input), Vec::new());
    while !scanner.is_done() {
        let id = scanner.integer_after("Blueprint")?;
        // The example on the page has a line for each sentence.
        let mut cost = |end: &str, opening: &str| {
            scanner.expect(end)?;
            scanner.is_done();
            scanner.integer_after(opening).map(|cost: u64| cost.min(UNAFFORDABLE) as u32)
        };
        let mut ore = [0; 4];
        ore[ORE] = cost(":", "Each ore robot costs")?;
        ore[CLAY] = cost("ore.", "Each clay robot costs")?;
        ore[OBSIDIAN] = cost("ore.", "Each obsidian robot costs")?;
        let clay = cost("ore", "and")?;
        ore[GEODE] = cost("clay.", "Each geode robot costs")?;
        let obsidian = cost("ore", "and")?;
        scanner.expect("obsidian.")?;
        blueprints.push(Blueprint { id, ore, clay, obsidian });
    }
    Ok(blueprints)
}

#[derive(Clone, Copy)]
struct Factory {
    minutes: u32,
    stock: [u32; 3],
    robots: [u32; 3],
    /// All that the geode robots so far will have opened by the end.
    geodes: u32,
}

impl Blueprint {
    fn most_geodes(&self, minutes: u32) -> u32 {
        let mut pending = vec![Factory { minutes, stock: [0; 3], robots: [1, 0, 0], geodes: 0 }];
        let (mut best, mut searched) = (0, FxHashMap::<_, Vec<Factory>>::default());
        while let Some(factory) = pending.pop() {
            best = best.max(factory.geodes);
            if self.upper_bound(factory) <= best {
                continue;
            }
            let alike = searched.entry((factory.minutes, factory.robots)).or_default();
            if !alike.iter().any(|other| other.has_all_of(&factory)) {
                alike.retain(|other| !factory.has_all_of(other));
                alike.push(factory);
                pending.extend(ORDER.map(|robot| self.build(factory, robot)));
            }
        }
        best
    }

    /// The factory when `robot` is ready. If that is too late or of no use, it has no minutes left,
    /// and the rest means nothing.
    #[inline(always)]
    fn build(&self, mut factory: Factory, robot: usize) -> Factory {
        let Factory { minutes, stock, robots, .. } = factory;
        let cost = [self.ore[robot], [0, 0, self.clay, 0][robot], [0, 0, 0, self.obsidian][robot]];
        let wait = |kind: usize| {
            let lack = cost[kind].saturating_sub(stock[kind]);
            // Without a robot to collect it, any lack takes the whole game.
            if robots[kind] == 0 { lack * minutes } else { lack.div_ceil(robots[kind]) }
        };
        let taken = wait(ORE).max(wait(CLAY)).max(wait(OBSIDIAN)) + 1;
        factory.minutes =
            minutes.saturating_sub(taken) * u32::from(self.is_useful(&factory, robot));
        factory.stock =
            from_fn(|kind| (stock[kind] + taken * robots[kind]).wrapping_sub(cost[kind]));
        match robot {
            GEODE => factory.geodes += factory.minutes,
            _ => factory.robots[robot] += 1,
        }
        factory
    }

    /// A mineral is of use only through a geode robot, and each robot on the way takes two minutes.
    #[inline]
    fn is_useful(&self, factory: &Factory, robot: usize) -> bool {
        let most_ore = self.ore[CLAY].max(self.ore[OBSIDIAN]).max(self.ore[GEODE]);
        match robot {
            ORE => factory.minutes > 3 && factory.is_short_of(ORE, most_ore),
            CLAY => factory.minutes > 5 && factory.is_short_of(CLAY, self.clay),
            OBSIDIAN => factory.minutes > 3 && factory.is_short_of(OBSIDIAN, self.obsidian),
            _ => true,
        }
    }

    /// The geodes of an easier game, in which each kind of robot has a factory and all the ore to
    /// itself. With nothing to save up for, building whenever possible is best.
    fn upper_bound(&self, Factory { minutes, stock, mut robots, mut geodes }: Factory) -> u32 {
        let (mut ore, mut clay, mut obsidian) = ([stock[ORE]; 4], stock[CLAY], stock[OBSIDIAN]);
        for left in (1..minutes).rev() {
            let has_the_rest = [true, true, clay >= self.clay, obsidian >= self.obsidian];
            let can_build = |robot: usize| has_the_rest[robot] && ore[robot] >= self.ore[robot];
            let built = [ORE, CLAY, OBSIDIAN, GEODE].map(can_build).map(u32::from);
            ore = from_fn(|robot| ore[robot] + robots[ORE] - built[robot] * self.ore[robot]);
            clay = clay + robots[CLAY] - built[OBSIDIAN] * self.clay;
            obsidian = obsidian + robots[OBSIDIAN] - built[GEODE] * self.obsidian;
            robots = from_fn(|robot| robots[robot] + built[robot]);
            geodes += built[GEODE] * left;
        }
        geodes
    }
}

impl Factory {
    fn has_all_of(&self, other: &Self) -> bool {
        self.geodes >= other.geodes
            && self.stock.iter().zip(&other.stock).all(|(own, its)| own >= its)
    }

    /// Whether spending `rate` every minute could ever run out of the mineral. The last minute's
    /// spending is of no use, so what counts is the stock at the start of the one before.
    fn is_short_of(&self, mineral: usize, rate: u32) -> bool {
        let income = self.robots[mineral] * self.minutes.saturating_sub(2);
        self.robots[mineral] < rate && self.stock[mineral] + income < rate * (self.minutes - 1)
    }
}

fn part1(blueprints: &[Blueprint]) -> u128 {
    blueprints.iter().map(|one| u128::from(one.id) * u128::from(one.most_geodes(24))).sum()
}

fn part2(blueprints: &[Blueprint]) -> u32 {
    blueprints.iter().take(3).map(|blueprint| blueprint.most_geodes(32)).product()
}
