//! Not enough minerals: the most geodes that each blueprint can open in time.
//!
//! The search chooses the next robot to build and skips to the minute when it is ready. Three cuts
//! keep it small, and none can lose a better plan: there is no use in more of a mineral than could
//! be spent by building every minute, in a factory that one already searched outdoes, or in a
//! branch whose `ceiling` is no better than the best.

mod generate;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};
use fearless_simd::prelude::{SimdBase, SimdInt, SimdMask};
use fearless_simd::{Simd, dispatch, i32x4, u32x4};

use crate::puzzles::vector::level;

pub fn solution() -> impl Solution {
    Solver::new(2022, 19, parse).part1(part1).part2(part2).generator(generate::input)
}

/// More than 32 minutes can collect of anything, so all higher costs are the same as this one.
const UNAFFORDABLE: u64 = 1000;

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

#[derive(Clone, Copy, Default)]
struct Factory {
    minutes: u32,
    stock: [u32; 3],
    robots: [u32; 3],
    /// All that the geode robots so far will have opened by the end.
    geodes: u32,
}

impl Blueprint {
    fn most_geodes(&self, minutes: u32) -> u32 {
        let mut best = 0;
        let mut pending = vec![Factory { minutes, stock: [0; 3], robots: [1, 0, 0], geodes: 0 }];
        // The last factory seen with about the same robots at the same minute.
        let mut rivals = [Factory::default(); 256];
        dispatch!(level(), simd => while let Some(factory) = pending.pop() {
            best = best.max(factory.geodes);
            let rival = &mut rivals[factory.slot()];
            if !rival.outdoes(&factory) {
                *rival = factory;
                if self.ceiling(simd, factory) > best {
                    self.branch(factory, &mut pending);
                }
            }
        });
        best
    }

    /// Adds the factory after each robot that is worth building next, the most promising last.
    #[inline(always)]
    fn branch(&self, factory: Factory, pending: &mut Vec<Factory>) {
        let most_ore = self.ore[CLAY].max(self.ore[OBSIDIAN]).max(self.ore[GEODE]);
        if factory.is_short_of(CLAY, self.clay) {
            pending.extend(factory.build(CLAY, [self.ore[CLAY], 0, 0]));
        }
        if factory.is_short_of(ORE, most_ore) {
            pending.extend(factory.build(ORE, [self.ore[ORE], 0, 0]));
        }
        if factory.is_short_of(OBSIDIAN, self.obsidian) {
            pending.extend(factory.build(OBSIDIAN, [self.ore[OBSIDIAN], self.clay, 0]));
        }
        pending.extend(factory.build(GEODE, [self.ore[GEODE], 0, self.obsidian]));
    }

    /// The geodes of an easier game, in which each kind of robot has a factory and a copy of every
    /// stock to itself. With nothing to save up for, building whenever possible is best, and that
    /// has every robot at least as early as any real plan does. Each kind is a lane of a vector.
    #[inline(always)]
    fn ceiling<S: Simd>(
        &self,
        simd: S,
        Factory { minutes, stock, robots, geodes }: Factory,
    ) -> u32 {
        let lanes = |values: [u32; 4]| u32x4::load_array(simd, values).cast_signed();
        let (ore_cost, other_cost) = (lanes(self.ore), lanes([0, 0, self.clay, self.obsidian]));
        let (mut ore, mut other) =
            (lanes([stock[ORE]; 4]), lanes([0, 0, stock[CLAY], stock[OBSIDIAN]]));
        let (mut robots, mut collected) =
            (lanes([robots[ORE], robots[CLAY], robots[OBSIDIAN], 0]), lanes([0; 4]));
        for _ in 1..minutes {
            let builds = !(ore_cost.simd_gt(ore) | other_cost.simd_gt(other)).to_vector();
            ore += i32x4::splat(simd, robots[ORE]) - (ore_cost & builds);
            other += robots.shift_elements_right::<1>(0) - (other_cost & builds);
            robots -= builds;
            collected += robots;
        }
        geodes + collected[GEODE] as u32
    }
}

impl Factory {
    #[inline(always)]
    fn slot(&self) -> usize {
        let key = self.robots.iter().fold(self.minutes, |key, robots| key << 8 | robots);
        (key.wrapping_mul(0x9E37_79B1) >> 24) as usize
    }

    /// Whether this factory can do whatever the other can, having no less of anything.
    #[inline(always)]
    fn outdoes(&self, other: &Self) -> bool {
        let has_enough = |all, mineral: usize| {
            all & (self.stock[mineral] >= other.stock[mineral])
                & (self.robots[mineral] >= other.robots[mineral])
        };
        (0..3).fold((self.minutes == other.minutes) & (self.geodes >= other.geodes), has_enough)
    }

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
            if cost[mineral] > self.stock[mineral] {
                wait = wait.max(
                    (cost[mineral] - self.stock[mineral] - 1).checked_div(self.robots[mineral])?
                        + 1,
                );
            }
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
