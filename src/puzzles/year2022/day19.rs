//! Not enough minerals: the most geodes that each blueprint can open in time.
//!
//! The search chooses the next robot to build and skips to the minute when it is ready. Two cuts
//! keep it small, and neither can lose a better plan: there is no use in more robots of a kind than
//! one minute can spend of it, and no use in a branch whose `ceiling` is no better than the best.

mod generate;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};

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
        let mut best = 0;
        self.search(Factory { minutes, stock: [0; 3], robots: [1, 0, 0], geodes: 0 }, &mut best);
        best
    }

    fn search(&self, factory: Factory, best: &mut u32) {
        *best = factory.geodes.max(*best);
        if self.ceiling(factory) <= *best {
            return;
        }
        let most_ore = self.ore[CLAY].max(self.ore[OBSIDIAN]).max(self.ore[GEODE]);
        let mut explore = |robot, cost| {
            if let Some(next) = factory.build(robot, cost) {
                self.search(next, best);
            }
        };
        explore(GEODE, [self.ore[GEODE], 0, self.obsidian]);
        if factory.robots[OBSIDIAN] < self.obsidian {
            explore(OBSIDIAN, [self.ore[OBSIDIAN], self.clay, 0]);
        }
        if factory.robots[ORE] < most_ore {
            explore(ORE, [self.ore[ORE], 0, 0]);
        }
        if factory.robots[CLAY] < self.clay {
            explore(CLAY, [self.ore[CLAY], 0, 0]);
        }
    }

    /// The geodes of an easier game: ore is free, and a robot of every kind can be built each
    /// minute. Each mineral then has one use, so building whenever possible is best, and that has
    /// every robot at least as early as any real plan does.
    fn ceiling(&self, Factory { minutes, mut stock, mut robots, mut geodes }: Factory) -> u32 {
        for left in (1..minutes).rev() {
            let (geode_robot, obsidian_robot) =
                (u32::from(stock[OBSIDIAN] >= self.obsidian), u32::from(stock[CLAY] >= self.clay));
            geodes += geode_robot * left;
            stock[OBSIDIAN] += robots[OBSIDIAN];
            stock[OBSIDIAN] -= geode_robot * self.obsidian;
            stock[CLAY] += robots[CLAY];
            stock[CLAY] -= obsidian_robot * self.clay;
            robots[OBSIDIAN] += obsidian_robot;
            robots[CLAY] += 1;
        }
        geodes
    }
}

impl Factory {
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
