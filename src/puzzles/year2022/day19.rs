//! Not enough minerals: the most geodes that each blueprint can open in time.
//!
//! This is a branch and bound search that chooses the next robot to build and skips to the minute
//! when it is ready. It prunes in two ways, and neither can lose a better plan: there is no use in
//! more of a mineral than could be spent by building every minute, and no use in a branch whose
//! upper bound is no better than the best plan so far.

mod dominance;
mod generate;
mod promises;
mod shrink;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, i16x16};

use crate::puzzles::common::vector::vectorised;

pub fn solution() -> impl Solution {
    Solver::new(2022, 19, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

/// More than 32 minutes can collect of anything, so all higher costs are the same as this one.
const UNAFFORDABLE: u64 = 1000;

/// Real blueprints take a few thousand factories. One that takes more than this goes to `dominance`.
const MAX_STATES: usize = 50_000;

/// A minute in fixed point, fine enough that rounding up any cost's wait gives the exact one.
const MINUTE: u32 = 1 << 16;
/// How long so many robots take to collect one unit. With none, it is longer than any game.
const MINUTES_PER_UNIT: [u32; 64] = {
    let (mut table, mut robots) = ([32 * MINUTE; 64], 1);
    while robots < table.len() {
        table[robots] = MINUTE / robots as u32;
        robots += 1;
    }
    table
};

const ORE: usize = 0;
const CLAY: usize = 1;
const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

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
        let (ore_robot, clay_robot) =
            (cost(":", "Each ore robot costs")?, cost("ore.", "Each clay robot costs")?);
        let (obsidian_robot, clay) =
            (cost("ore.", "Each obsidian robot costs")?, cost("ore", "and")?);
        let (geode_robot, obsidian) =
            (cost("clay.", "Each geode robot costs")?, cost("ore", "and")?);
        scanner.expect("obsidian.")?;
        blueprints.push(Blueprint {
            id,
            ore: [ore_robot, clay_robot, obsidian_robot, geode_robot],
            clay,
            obsidian,
        });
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
        let start = Factory { minutes, stock: [0; 3], robots: [1, 0, 0], geodes: 0 };
        let (mut pending, mut best) = (vec![start], 0);
        vectorised!(simd => for _ in 0..MAX_STATES {
            let Some(factory) = pending.pop() else { break };
            best = best.max(factory.geodes);
            if self.may_beat(simd, factory, best) {
                self.branch(factory, &mut pending);
            }
        });
        if pending.is_empty() { best } else { dominance::most_geodes(self, start, best) }
    }

    /// Adds the factory after each robot that is worth building next, the most promising last.
    #[inline(always)]
    fn branch(&self, factory: Factory, pending: &mut Vec<Factory>) {
        // A mineral is of use only through a geode robot, and each robot on the way takes two minutes.
        let most_ore = self.ore[CLAY].max(self.ore[OBSIDIAN]).max(self.ore[GEODE]);
        if factory.minutes > 5 && factory.is_short_of(CLAY, self.clay) {
            pending.extend(factory.build(CLAY, [self.ore[CLAY], 0, 0]));
        }
        if factory.minutes > 3 && factory.is_short_of(ORE, most_ore) {
            pending.extend(factory.build(ORE, [self.ore[ORE], 0, 0]));
        }
        if factory.minutes > 3 && factory.is_short_of(OBSIDIAN, self.obsidian) {
            pending.extend(factory.build(OBSIDIAN, [self.ore[OBSIDIAN], self.clay, 0]));
        }
        pending.extend(factory.build(GEODE, [self.ore[GEODE], 0, self.obsidian]));
    }

    /// Whether an easier game beats `best`: ore is free and a clay robot comes every minute. Each
    /// mineral then has one use, so building whenever possible has every robot at least as early as
    /// any real plan does. Where that builds an obsidian and a geode robot in one minute, a real plan
    /// has one of them later: the sixteen lanes try both ways for the first four such clashes.
    #[inline(always)]
    fn may_beat<S: Simd>(
        &self,
        simd: S,
        Factory { minutes, stock, robots, geodes }: Factory,
        best: u32,
    ) -> bool {
        let all = |value: u32| i16x16::splat(simd, value as i16);
        let (clay_cost, obsidian_cost, one) = (all(self.clay), all(self.obsidian), all(1));
        // What is lacking for a robot, less one. Its sign then says whether there is enough.
        let mut clay_lack = all(self.clay.wrapping_sub(stock[CLAY] + 1));
        let mut obsidian_lack = all(self.obsidian.wrapping_sub(stock[OBSIDIAN] + 1));
        let (mut clay_robots, mut obsidian_robots) = (all(robots[CLAY]), all(robots[OBSIDIAN]));
        // A robot waits at a clash if the top bit of its choices is set, and each clash uses up a bit.
        let mut geode_choices = i16x16::from_fn(simd, |lane| (lane << 12) as i16);
        let (mut obsidian_choices, mut geode_robots, mut opened) =
            (geode_choices ^ all(0xF000), all(0), all(geodes));
        for _ in 1..minutes {
            let clash = (clay_lack & obsidian_lack) >> 15;
            // These are -1 where a robot is built.
            let new_obsidian = (clay_lack & !(obsidian_lack & obsidian_choices)) >> 15;
            let new_geode = (obsidian_lack & !(clay_lack & geode_choices)) >> 15;
            obsidian_choices += obsidian_choices & clash;
            geode_choices += geode_choices & clash;
            clay_lack = clay_lack - clay_robots + (clay_cost & new_obsidian);
            obsidian_lack = obsidian_lack - obsidian_robots + (obsidian_cost & new_geode);
            (clay_robots, obsidian_robots, geode_robots) =
                (clay_robots + one, obsidian_robots - new_obsidian, geode_robots - new_geode);
            opened += geode_robots;
        }
        opened.simd_gt(all(best)).any_true()
    }
}

impl Factory {
    /// Whether spending `rate` every minute could ever run out of the mineral. The last minute's
    /// spending is of no use, so what counts is the stock at the start of the one before.
    fn is_short_of(&self, mineral: usize, rate: u32) -> bool {
        let income = self.robots[mineral] * self.minutes.saturating_sub(2);
        self.robots[mineral] < rate && self.stock[mineral] + income < rate * (self.minutes - 1)
    }

    /// The factory when `robot` is ready, unless that leaves it no minute to work in.
    #[inline(always)]
    fn build(mut self, robot: usize, cost: [u32; 3]) -> Option<Self> {
        let mut wait = 0;
        for mineral in [ORE, CLAY, OBSIDIAN] {
            let lack = cost[mineral].saturating_sub(self.stock[mineral]);
            let per_unit = MINUTES_PER_UNIT[self.robots[mineral] as usize % MINUTES_PER_UNIT.len()];
            wait = wait.max((lack * per_unit).div_ceil(MINUTE));
        }
        self.minutes = self.minutes.checked_sub(wait + 1).filter(|&left| left > 0)?;
        self.stock = std::array::from_fn(|mineral| {
            self.stock[mineral] + (wait + 1) * self.robots[mineral] - cost[mineral]
        });
        match robot {
            GEODE => self.geodes += self.minutes,
            _ => self.robots[robot] += 1,
        }
        Some(self)
    }
}

fn part1(blueprints: &[Blueprint]) -> u128 {
    blueprints
        .iter()
        .map(|blueprint| u128::from(blueprint.id) * u128::from(blueprint.most_geodes(24)))
        .sum()
}

fn part2(blueprints: &[Blueprint]) -> u32 {
    blueprints.iter().take(3).map(|blueprint| blueprint.most_geodes(32)).product()
}
