//! The same fights, with targets chosen only when the choice can have changed.
//!
//! The targets depend only on the order of each side's living groups by power, which lasts for many
//! rounds. Until it changes, a round is a fixed list of strikes, each a multiplication. A fight of part
//! two is given up once an infection group is too tough for anyone to kill a unit of it, as powers
//! only fall. The boosts are tried in rising order, shared among threads.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use advent_runner::Fast;

use super::Group;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::threads;

const MAX_GROUPS: usize = 32;
const MAX_BOOST: u64 = 2000;
/// For each thread.
const MAX_ROUNDS: usize = 5_000_000;
/// With these, a rate that is rounded up still gives the exact kills, and no product passes 64 bits.
const MAX_UNITS: u64 = 1 << 15;
const MAX_DAMAGE: u64 = 1 << 15;
const MAX_HIT_POINTS: u64 = 1 << 17;
const RATE_BITS: u32 = 32;

pub fn solver() -> Fast<Vec<Group>> {
    Fast::parsed().part2(part2)
}

fn part2(groups: &[Group]) -> Option<u64> {
    let is_usual = |group: &Group| {
        (1..MAX_UNITS).contains(&group.units)
            && (1..MAX_DAMAGE).contains(&group.damage)
            && group.hit_points < MAX_HIT_POINTS
    };
    if groups.len() > MAX_GROUPS || !groups.iter().all(is_usual) {
        return None;
    }
    // For each group, the enemies that it damages doubly, and all that it damages.
    let mut victims = [[0; 2]; MAX_GROUPS];
    for (group, victims) in groups.iter().zip(&mut victims) {
        for (index, enemy) in groups.iter().enumerate() {
            let effect =
                group.effect_on(enemy) * u64::from(enemy.is_infection != group.is_infection);
            victims[0] |= u32::from(effect == 2) << index;
            victims[1] |= u32::from(effect > 0) << index;
        }
    }
    let (next, least) = (AtomicU64::new(0), AtomicU64::new(MAX_BOOST));
    let wins = threads::map(threads::count(), |_| {
        let mut budget = Budget::new(MAX_ROUNDS, "rounds");
        loop {
            let boost = next.fetch_add(1, Relaxed);
            if boost > least.load(Relaxed) {
                return None;
            }
            let units = winners(groups, &victims, boost, &mut budget);
            if units.is_some() || budget.left() == 0 {
                least.fetch_min(boost, Relaxed);
                return Some((boost, units));
            }
        }
    });
    wins.into_iter().flatten().min()?.1
}

/// The units that the immune system has left, if it wins within the `budget`.
fn winners(
    groups: &[Group],
    victims: &[[u32; 2]; MAX_GROUPS],
    boost: u64,
    budget: &mut Budget,
) -> Option<u64> {
    let (mut units, mut damages) = ([0; MAX_GROUPS], [0; MAX_GROUPS]);
    let mut sides = [Vec::new(), Vec::new()];
    for (index, group) in groups.iter().enumerate() {
        units[index] = group.units;
        damages[index] = group.damage + if group.is_infection { 0 } else { boost };
        sides[usize::from(group.is_infection)].push(index as u8);
    }
    // Masking an index spares a check of its bounds.
    let at = |index: u8| usize::from(index) % MAX_GROUPS;
    // Greater for a group that chooses earlier, and less than `MAX_GROUPS` for a dead one.
    let rank = |units: &[u64; MAX_GROUPS], index: u8| {
        units[at(index)] * damages[at(index)] * MAX_GROUPS as u64
            + (MAX_GROUPS - 1 - at(index)) as u64
    };
    let effect = |index: u8, enemy: u8| {
        u64::from(victims[at(index)].map(|set| set >> at(enemy) & 1).iter().sum::<u32>())
    };
    // For each group, its target and the kills for each of its units.
    let mut aims = [(u8::MAX, 0); MAX_GROUPS];
    loop {
        for side in &mut sides {
            side.retain(|&index| units[at(index)] > 0);
            for mut place in 1..side.len() {
                while place > 0 && rank(&units, side[place - 1]) < rank(&units, side[place]) {
                    side.swap(place - 1, place);
                    place -= 1;
                }
            }
        }
        let [immune, infection] = &sides;
        let can_fall = |&enemy: &u8| {
            let damage = |index: u8| units[at(index)] * damages[at(index)] * effect(index, enemy);
            immune.iter().any(|&index| damage(index) >= groups[at(enemy)].hit_points)
        };
        if immune.is_empty() || !infection.iter().all(can_fall) {
            return None;
        }
        if infection.is_empty() {
            return Some(units.iter().sum());
        }
        let mut strikers = 0_u32;
        for (side, enemies) in [(immune, infection), (infection, immune)] {
            let mut free = enemies.iter().fold(0_u32, |free, &enemy| free | 1 << at(enemy));
            for &index in side {
                let [weak, all] = victims[at(index)];
                let best = free & if weak & free != 0 { weak } else { all };
                if best != 0
                    && let Some(&enemy) = enemies.iter().find(|&&enemy| best >> at(enemy) & 1 == 1)
                {
                    (free, strikers) = (free ^ 1 << at(enemy), strikers | 1 << at(index));
                    if aims[at(index)].0 != enemy {
                        let damage = (damages[at(index)] * effect(index, enemy)) << RATE_BITS;
                        aims[at(index)] = (enemy, damage.div_ceil(groups[at(enemy)].hit_points));
                    }
                }
            }
        }
        let mut is_in_order = true;
        while is_in_order {
            let (mut left, mut killed) = (strikers, 0);
            while left != 0 {
                let index = at(left.trailing_zeros() as u8);
                let (enemy, rate) = aims[index];
                let kills = (units[index] * rate) >> RATE_BITS;
                units[at(enemy)] = units[at(enemy)].saturating_sub(kills);
                (left, killed) = (left & (left - 1), killed | kills);
            }
            if killed == 0 || budget.spend(1).is_err() {
                return None;
            }
            for side in &sides {
                let mut ahead = u64::MAX;
                for &index in side {
                    is_in_order &= rank(&units, index) < ahead;
                    ahead = rank(&units, index);
                }
                is_in_order &= ahead >= MAX_GROUPS as u64;
            }
        }
    }
}
