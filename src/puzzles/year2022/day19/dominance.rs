//! The search for blueprints on which ore is what runs short, where `may_beat` prunes little.
//!
//! It takes all factories with the same minutes left together, so that it can drop each one that is
//! dominated: it has the robots of another and no more of anything. It also has an upper bound that
//! counts ore.

use std::cmp::Reverse;

use super::{Blueprint, CLAY, Factory, GEODE, OBSIDIAN, ORE};
use crate::puzzles::common::vector::vectorised;

/// The most geodes, given a plan that opens `best`.
pub fn most_geodes(blueprint: &Blueprint, start: Factory, mut best: u32) -> u32 {
    let mut by_minutes = vec![Vec::new(); start.minutes as usize];
    by_minutes.push(vec![start]);
    let (mut pareto_front, mut next) = (Vec::<Factory>::new(), Vec::new());
    while let Some(mut factories) = by_minutes.pop() {
        factories.sort_unstable_by_key(|factory| {
            Reverse((factory.robots, factory.geodes, factory.stock))
        });
        for alike in factories.chunk_by(|a, b| a.robots == b.robots) {
            pareto_front.clear();
            for &factory in alike {
                // Those before it in this order have at least its geodes.
                let dominates = |other: &Factory| {
                    other.stock.iter().zip(factory.stock).all(|(&more, less)| more >= less)
                };
                if pareto_front.iter().rev().any(dominates) {
                    continue;
                }
                pareto_front.push(factory);
                if upper_bound_with_ore(blueprint, factory) > best
                    && vectorised!(simd => blueprint.may_beat(simd, factory, best))
                {
                    blueprint.branch(factory, &mut next);
                }
            }
        }
        for factory in next.drain(..) {
            best = best.max(factory.geodes);
            by_minutes[factory.minutes as usize].push(factory);
        }
    }
    best
}

/// The geodes of an easier game, in which each kind of robot has a factory and all the ore to
/// itself. With nothing to save up for, building whenever possible is best.
fn upper_bound_with_ore(
    blueprint: &Blueprint,
    Factory { minutes, mut stock, mut robots, mut geodes }: Factory,
) -> u32 {
    let mut ore = [stock[ORE]; 4];
    for left in (1..minutes).rev() {
        let has_the_rest =
            [true, true, stock[CLAY] >= blueprint.clay, stock[OBSIDIAN] >= blueprint.obsidian];
        let builds: [u32; 4] = std::array::from_fn(|robot| {
            u32::from(has_the_rest[robot] && ore[robot] >= blueprint.ore[robot])
        });
        ore = std::array::from_fn(|robot| {
            ore[robot] + robots[ORE] - builds[robot] * blueprint.ore[robot]
        });
        stock[CLAY] = stock[CLAY] + robots[CLAY] - builds[OBSIDIAN] * blueprint.clay;
        stock[OBSIDIAN] = stock[OBSIDIAN] + robots[OBSIDIAN] - builds[GEODE] * blueprint.obsidian;
        robots = std::array::from_fn(|robot| robots[robot] + builds[robot]);
        geodes += builds[GEODE] * left;
    }
    geodes
}
