//! The same search with a looser bound, worked out for all four next robots at once, a lane each.
//!
//! In its easier game ore is free, and a clay robot comes every minute. That prunes nearly as well
//! unless ore is what runs short, and such a blueprint is declined when its search grows long.

use advent_runner::Fast;
use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, i16x8};

use super::{Blueprint, CLAY, Factory, OBSIDIAN, ORDER};
use crate::puzzles::common::vector::vectorised;

const MAX_FACTORIES: usize = 50_000;

pub fn solver() -> Fast<Vec<Blueprint>> {
    let quality = |one: &Blueprint| Some(u128::from(one.id) * u128::from(most_geodes(one, 24)?));
    let geodes = |one: &Blueprint| most_geodes(one, 32);
    Fast::parsed()
        .part1(move |all: &[Blueprint]| all.iter().map(quality).sum::<Option<u128>>())
        .part2(move |all: &[Blueprint]| all.iter().take(3).map(geodes).product::<Option<u32>>())
}

fn most_geodes(blueprint: &Blueprint, minutes: u32) -> Option<u32> {
    let start = Factory { minutes, stock: [0; 3], robots: [1, 0, 0], geodes: 0 };
    let (mut pending, mut best) = (vec![(start, u32::MAX)], 0);
    vectorised!(simd => for _ in 0..MAX_FACTORIES {
        let Some((factory, bound)) = pending.pop() else { break };
        best = best.max(factory.geodes);
        if bound > best {
            // A loop here would not be unrolled, and takes over twice as long.
            let next = [
                blueprint.build(factory, ORDER[0]),
                blueprint.build(factory, ORDER[1]),
                blueprint.build(factory, ORDER[2]),
                blueprint.build(factory, ORDER[3]),
            ];
            let bounds = bounds(simd, blueprint, &next, factory.minutes);
            for lane in 0..4 {
                if (next[lane].minutes > 0) & (bounds[lane] as u32 > best) {
                    pending.push((next[lane], bounds[lane] as u32));
                }
            }
        }
    });
    pending.is_empty().then_some(best)
}

#[inline(always)]
fn bounds<S: Simd>(simd: S, blueprint: &Blueprint, next: &[Factory; 4], minutes: u32) -> [i16; 8] {
    let mut clay = lanes(simd, next, |one| one.stock[CLAY]);
    let mut obsidian = lanes(simd, next, |one| one.stock[OBSIDIAN]);
    let mut clay_robots = lanes(simd, next, |one| one.robots[CLAY]);
    let mut obsidian_robots = lanes(simd, next, |one| one.robots[OBSIDIAN]);
    let mut geodes = lanes(simd, next, |one| one.geodes);
    let mut left = lanes(simd, next, |one| one.minutes);
    let (clay_cost, obsidian_cost) = (blueprint.clay as i16, blueprint.obsidian as i16);
    for _ in 2..minutes {
        // These are -1 where a robot is built.
        let new_obsidian = clay.simd_gt(clay_cost - 1).to_vector();
        let new_geode = obsidian.simd_gt(obsidian_cost - 1).to_vector();
        clay = clay + clay_robots - (new_obsidian & clay_cost);
        obsidian = obsidian + obsidian_robots - (new_geode & obsidian_cost);
        (clay_robots, obsidian_robots) = (clay_robots + 1, obsidian_robots - new_obsidian);
        left += left.simd_gt(0).to_vector();
        geodes += new_geode & left;
    }
    geodes.into()
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, next: &[Factory; 4], value: impl Fn(&Factory) -> u32) -> i16x8<S> {
    i16x8::from_fn(simd, |lane| next.get(lane).map_or(0, &value) as i16)
}
