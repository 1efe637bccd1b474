//! Beverage bandits: a fight between Elves and Goblins, and the least power that saves every Elf.
//!
//! One search from a unit settles its move. The first steps are queued in reading order, so each
//! cell is reached through the best of them. More power can do worse, so part two tries the powers
//! in turn, but only those that kill in fewer hits than the one before.

mod cases;
mod fast;
mod picture;

use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{WALL, parse_map};

const OPEN: u8 = b'.';
const ELF: u8 = b'E';
const GOBLIN: u8 = b'G';
const HIT_POINTS: u8 = 200;
const POWER: u8 = 3;
const MAX_WORK: usize = 100_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 15, parse)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<Bordered> {
    parse_map(input, "`#`, `.`, `E` or `G`", &[*b"##", *b"..", *b"EE", *b"GG"], WALL)
}

fn part1(cave: &Bordered) -> Result<usize> {
    Ok(decisive_fight(cave, Part::One)?.1)
}

fn part2(cave: &Bordered) -> Result<usize> {
    Ok(decisive_fight(cave, Part::Two)?.1)
}

/// The Elves' power and the outcome in the fight that `part` asks about.
fn decisive_fight(cave: &Bordered, part: Part) -> Result<(u8, usize)> {
    let mut budget = Budget::new(MAX_WORK, "turns and cells searched");
    let hits = |power| HIT_POINTS.div_ceil(power);
    let least = if part == Part::One { POWER } else { POWER + 1 };
    for power in (least..=HIT_POINTS).filter(|&power| hits(power) < hits(power - 1)) {
        if let Some(outcome) = fight(cave, power, &mut budget, &mut |_| ())? {
            return Ok((power, outcome));
        }
    }
    Err(Error::new("an Elf dies at any power"))
}

#[derive(Clone, Copy, Default)]
struct Unit {
    at: usize,
    health: u8,
    /// The count of moves and deaths when it last found nowhere to go.
    stuck_at: Option<usize>,
}

/// The outcome, or `None` as soon as an Elf dies who has more than the usual power. `watch` sees
/// the cave after each round.
fn fight(
    cave: &Bordered,
    elf_power: u8,
    budget: &mut Budget,
    watch: &mut dyn FnMut(&Bordered),
) -> Result<Option<usize>> {
    let (mut cave, mut units, mut unit_at) = (cave.clone(), Vec::new(), vec![0; cave.cells.len()]);
    for at in (0..cave.cells.len()).filter(|&at| matches!(cave.cells[at], ELF | GOBLIN)) {
        units.push(Unit { at, health: HIT_POINTS, stuck_at: None });
    }
    let elves = units.iter().filter(|unit| cave.cells[unit.at] == ELF).count();
    let (mut alive, mut rounds, mut changes) = ([units.len() - elves, elves], 0, 0);
    'fight: while !units.is_empty() {
        budget.spend(units.len())?;
        units.iter().enumerate().for_each(|(index, unit)| unit_at[unit.at] = index);
        let (changes_before, mut has_hit) = (changes, false);
        for index in 0..units.len() {
            let Unit { mut at, health: 1.., stuck_at } = units[index] else { continue };
            let (enemy, power) =
                if cave.cells[at] == ELF { (GOBLIN, elf_power) } else { (ELF, POWER) };
            if alive[usize::from(enemy == ELF)] == 0 {
                break 'fight;
            }
            if stuck_at != Some(changes) && !is_beside(&cave, at, enemy) {
                if let Some(next) = first_step(&cave, at, enemy, budget)? {
                    cave.cells.swap(at, next);
                    (at, units[index].at, unit_at[next], changes) =
                        (next, next, index, changes + 1);
                } else {
                    units[index].stuck_at = Some(changes);
                }
            }
            let targets = beside(&cave, at).into_iter().filter(|&next| cave.cells[next] == enemy);
            let Some(target) = targets.min_by_key(|&at| units[unit_at[at]].health) else {
                continue;
            };
            let health = &mut units[unit_at[target]].health;
            (*health, has_hit) = (health.saturating_sub(power), true);
            if *health == 0 {
                if enemy == ELF && elf_power > POWER {
                    return Ok(None);
                }
                (cave.cells[target], changes) = (OPEN, changes + 1);
                alive[usize::from(enemy == ELF)] -= 1;
            }
        }
        if !has_hit && changes == changes_before {
            return Err(Error::new(
                "the two sides cannot reach each other, so the fight never ends",
            ));
        }
        units.retain(|unit| unit.health > 0);
        units.sort_unstable_by_key(|unit| unit.at);
        rounds += 1;
        watch(&cave);
    }
    watch(&cave);
    Ok(Some(rounds * units.iter().map(|unit| usize::from(unit.health)).sum::<usize>()))
}

/// In reading order.
fn beside(cave: &Bordered, at: usize) -> [usize; 4] {
    [at - cave.stride, at - 1, at + 1, at + cave.stride]
}

fn is_beside(cave: &Bordered, at: usize, kind: u8) -> bool {
    let ([up, left, right, down], cells) = (beside(cave, at), &cave.cells[..]);
    cells[up] == kind || cells[left] == kind || cells[right] == kind || cells[down] == kind
}

/// The step toward the first of the nearest cells beside an `enemy`.
fn first_step(
    cave: &Bordered,
    start: usize,
    enemy: u8,
    budget: &mut Budget,
) -> Result<Option<usize>> {
    // A cell that is reached holds which of the four first steps leads to it.
    let mut cells = cave.cells.clone();
    let onward = |&(at, distance): &(u32, u32)| {
        let (cells, mut reached, mut count) = (&mut cells[..], [(0, 0); 4], 0);
        for (way, &next) in beside(cave, at as usize).iter().enumerate() {
            if cells[next] == OPEN {
                cells[next] = if distance == 0 { way as u8 } else { cells[at as usize] };
                (reached[count], count) = ((next as u32, distance + 1), count + 1);
            }
        }
        reached.into_iter().take(count)
    };
    let (mut goal, mut searched) = (None, 0);
    for (at, distance) in bfs_reach((start as u32, 0), onward) {
        match goal {
            Some((_, nearest)) if distance > nearest => break,
            Some((first, _)) if first < at => {}
            _ if is_beside(cave, at as usize, enemy) => goal = Some((at, distance)),
            _ => {}
        }
        searched += 1;
    }
    // Copying the cave counts too.
    budget.spend(searched + cells.len() / 256)?;
    Ok(goal.map(|(at, _)| beside(cave, start)[usize::from(cells[at as usize])]))
}
