//! Immune system simulator: a fight between groups, and the least boost that wins it.
//!
//! A greater boost can do worse, so boosts are tried in rising order. Each fight notes how much more
//! it would take to change any kill or any order of choosing, and the boosts before that are skipped.

mod cases;
mod fast;

use std::cmp::Reverse;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};

use super::numbers::number_after;
use crate::puzzles::common::budget::Budget;

/// With these, no damage passes 64 bits.
const MAX_NUMBER: i64 = 1_000_000_000;
const MAX_BOOST: u64 = 4_000_000_000;
const MAX_WORK: usize = 1_000_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 24, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

/// Kinds of damage are bits.
#[derive(Clone, Copy, Default)]
struct Group {
    is_infection: bool,
    units: u64,
    hit_points: u64,
    weak_to: u64,
    immune_to: u64,
    damage: u64,
    kind: u64,
    initiative: i64,
}

impl Group {
    fn power(&self) -> u64 {
        self.units * self.damage
    }

    /// What this group's power is multiplied by when it strikes `enemy`.
    fn effect_on(&self, enemy: &Self) -> u64 {
        if enemy.immune_to & self.kind != 0 {
            0
        } else {
            1 + (enemy.weak_to & self.kind != 0) as u64
        }
    }
}

/// The groups, in the order in which they strike.
fn parse(input: &str) -> Result<Vec<Group>> {
    let (mut text, mut kinds, mut is_infection) =
        (Scanner::new(input.trim_ascii_start()), Vec::new(), false);
    text.expect("Immune System:")?;
    text.end_line()?;
    let mut groups = Vec::new();
    parse_lines(text.rest(), |line| {
        if !is_infection && line.eat("Infection:") {
            is_infection = true;
        } else {
            groups.push((line.rest(), Group { is_infection, ..parse_group(line, &mut kinds)? }));
        }
        Ok(())
    })?;
    if !is_infection {
        return Err(Error::new("there is no line `Infection:`"));
    }
    groups.sort_by_key(|(_, group)| Reverse(group.initiative));
    match groups.array_windows().find(|[a, b]| a.1.initiative == b.1.initiative) {
        Some([_, (source, _)]) => {
            Err(Error::at(source, "an earlier group has the same initiative"))
        }
        None => Ok(groups.into_iter().map(|(_, group)| group).collect()),
    }
}

fn parse_group<'a>(line: &mut Scanner<'a>, kinds: &mut Vec<&'a str>) -> Result<Group> {
    let mut kind = |line: &mut Scanner<'a>| {
        let name = line.word()?;
        kinds.extend((!kinds.contains(&name)).then_some(name));
        let bit = 1_u64.checked_shl(kinds.iter().take_while(|&&kind| kind != name).count() as u32);
        bit.ok_or_else(|| Error::at(name, "this is past the limit of 64 kinds of damage"))
    };
    let units = number_after(line, "", 0, MAX_NUMBER)? as u64;
    let hit_points = number_after(line, "units each with", 1, MAX_NUMBER)? as u64;
    let mut group = Group { units, hit_points, ..Group::default() };
    line.expect("hit points")?;
    let mut has_clause = line.eat("(");
    while has_clause {
        let set = match line.eat("weak to") {
            true => &mut group.weak_to,
            false => line.expect("immune to").map(|()| &mut group.immune_to)?,
        };
        *set |= kind(line)?;
        while line.eat(",") {
            *set |= kind(line)?;
        }
        has_clause = line.eat(";") || line.expect(")").map(|()| false)?;
    }
    group.damage = number_after(line, "with an attack that does", 0, MAX_NUMBER)? as u64;
    group.kind = kind(line)?;
    group.initiative = line.integer_after("damage at initiative")?;
    Ok(group)
}

fn part1(groups: &[Group]) -> Result<u64> {
    match fight(groups, 0, &mut Budget::new(MAX_WORK, "targets weighed"))?.left {
        [0, units] | [units, 0] => Ok(units),
        _ => Err(Error::new("the fight comes to a round that kills nobody, so it never ends")),
    }
}

fn part2(groups: &[Group]) -> Result<u64> {
    let (mut budget, mut boost) = (Budget::new(MAX_WORK, "targets weighed"), 0);
    while boost <= MAX_BOOST {
        match fight(groups, boost, &mut budget)? {
            Outcome { left: [units, 0], .. } if units > 0 => return Ok(units),
            Outcome { margin: u64::MAX, .. } => return Err(Error::new("no boost wins the fight")),
            Outcome { margin, .. } => boost += margin,
        }
    }
    Err(Error::new(format!("no boost up to the limit of {MAX_BOOST} wins the fight")))
}

struct Outcome {
    /// The units of the immune system and of the infection.
    left: [u64; 2],
    /// It takes at least this much more boost to change anything.
    margin: u64,
}

fn fight(groups: &[Group], boost: u64, budget: &mut Budget) -> Result<Outcome> {
    let (mut groups, mut sides) = (groups.to_vec(), [Vec::new(), Vec::new()]);
    for (index, group) in groups.iter_mut().enumerate() {
        group.damage += if group.is_infection { 0 } else { boost };
        sides[usize::from(group.is_infection)].push(index);
    }
    let (groups, mut targets, mut free) = (&mut groups[..], Vec::new(), Vec::new());
    let (mut margin, mut has_killed) = (u64::MAX, true);
    while std::mem::take(&mut has_killed) {
        budget.spend(sides[0].len() * sides[1].len() + 2 * groups.len() + 20)?;
        // The order of choosing is also the order of preference among equal targets.
        for side in &mut sides {
            side.retain(|&index| groups[index].units > 0);
            side.sort_unstable_by_key(|&index| (Reverse(groups[index].power()), index));
        }
        for &[ahead, behind] in sides[0].array_windows() {
            let (ahead, behind) = (&groups[ahead], &groups[behind]);
            if margin > 1 && behind.units > ahead.units {
                let overtakes =
                    (ahead.power() - behind.power()).div_ceil(behind.units - ahead.units);
                margin = margin.min(overtakes.max(1));
            }
        }
        targets.clear();
        targets.resize(groups.len(), None);
        for (side, enemies) in [(&sides[0], &sides[1]), (&sides[1], &sides[0])] {
            free.clone_from(enemies);
            for &index in side {
                if groups[index].damage > 0 {
                    targets[index] = choose(&groups[index], &mut free, groups);
                } else if !groups[index].is_infection {
                    margin = 1;
                }
            }
        }
        for (index, &target) in targets.iter().enumerate() {
            let Some(target) = target else { continue };
            let (group, enemy) = (groups[index], &mut groups[target]);
            let weight = group.units * group.effect_on(enemy);
            let kills = enemy.units.min(weight * group.damage / enemy.hit_points);
            if margin > 1 && enemy.is_infection && weight > 0 && kills < enemy.units {
                margin =
                    margin.min(((kills + 1) * enemy.hit_points).div_ceil(weight) - group.damage);
            }
            enemy.units -= kills;
            has_killed |= kills > 0;
        }
    }
    Ok(Outcome { left: sides.map(|side| side.iter().map(|&it| groups[it].units).sum()), margin })
}

/// Takes from `free` the first of the enemies that `group` would damage most, if it can damage any.
fn choose(group: &Group, free: &mut Vec<usize>, groups: &[Group]) -> Option<usize> {
    let (mut best, mut chosen) = (0, None);
    for (place, &enemy) in free.iter().enumerate() {
        let effect = group.effect_on(&groups[enemy]);
        if effect > best {
            (best, chosen) = (effect, Some(place));
        }
    }
    Some(free.remove(chosen?))
}
