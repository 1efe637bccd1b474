//! The same fights in a walled cave of up to 32 by 32, with a bit for each cell.
//!
//! A search floods all rows at once, from the unit to its goal and back from there to a first step.
//! Wounds are counted in hits, so the Elves' power changes nothing until a Goblin dies. Each fight
//! of part two therefore starts from the latest round of the first that it has in common with it.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::{ELF, GOBLIN, HIT_POINTS, OPEN, POWER};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::vector::vectorised;

const SIDE: usize = 32;
const MAX_UNITS: usize = 64;
const MAX_ROUNDS: usize = 1000;
/// The sides.
const GOBLINS: usize = 0;
const ELVES: usize = 1;

/// A set of cells. Row y is at `[y % 4][y / 4]`, so that most rows have their neighbours in the same lane.
type Cells = [[u32; 8]; 4];
type Flood<S> = [u32x8<S>; 4];

pub fn solver() -> Fast<Bordered> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(cave: &Bordered) -> Option<usize> {
    Fight::new(cave)?.finish(POWER, None)?
}

fn part2(cave: &Bordered) -> Option<usize> {
    let mut history = Vec::new();
    let mut outcome = Fight::new(cave)?.finish(POWER + 1, Some(&mut history))?;
    for power in POWER + 2..=HIT_POINTS {
        if outcome.is_none() && fatal(power) < fatal(power - 1) {
            let shared = history.iter().rfind(|fight| fight.most_hits[GOBLINS] < fatal(power))?;
            outcome = shared.clone().finish(power, None)?;
        }
    }
    outcome
}

/// The hits that kill.
fn fatal(power: u8) -> u8 {
    HIT_POINTS.div_ceil(power)
}

#[derive(Clone, Copy)]
struct Unit {
    /// This is `SIDE` times y, plus x. The dead are at 0.
    at: u16,
    side: u8,
    hits: u8,
    /// The count of moves and deaths when it last found nowhere to go.
    stuck_at: u32,
}

#[derive(Clone)]
struct Fight {
    open: Cells,
    sides: [Cells; 2],
    units: Vec<Unit>,
    alive: [u8; 2],
    most_hits: [u8; 2],
    rounds: usize,
    changes: u32,
}

fn flip(cells: &mut Cells, at: usize) {
    cells[at / SIDE % 4][at / SIDE / 4 % 8] ^= 1 << (at % SIDE);
}

/// The neighbours of `at` in `cells`, as bits in reading order.
fn neighbours(cells: &Cells, at: usize) -> u32 {
    let (x, y) = (at % SIDE, at / SIDE);
    let row = |y: usize| cells[y % 4][y / 4 % 8] >> (x - 1);
    (row(y - 1) >> 1 & 1) | (row(y) & 1) << 1 | (row(y) & 4) | (row(y + 1) & 2) << 2
}

/// The first of such `neighbours` of `at`.
fn first_neighbour(at: usize, neighbours: u32) -> usize {
    at - SIDE + [0, SIDE - 1, SIDE + 1, 2 * SIDE][neighbours.trailing_zeros() as usize % 4]
}

impl Fight {
    fn new(cave: &Bordered) -> Option<Self> {
        let (mut open, mut sides) = (Cells::default(), [Cells::default(); 2]);
        let (mut units, mut alive) = (Vec::new(), [0; 2]);
        for (y, row) in cave.cells.chunks(cave.stride).skip(1).enumerate() {
            for (x, &cell) in row[1..].iter().enumerate() {
                let (at, side) = (SIDE * y + x, u8::from(cell == ELF));
                match cell {
                    OPEN | ELF | GOBLIN if x.min(y) == 0 || x.max(y) >= SIDE - 1 => return None,
                    OPEN => flip(&mut open, at),
                    ELF | GOBLIN if units.len() == MAX_UNITS => return None,
                    ELF | GOBLIN => {
                        flip(&mut sides[usize::from(side)], at);
                        alive[usize::from(side)] += 1;
                        units.push(Unit { at: at as u16, side, hits: 0, stuck_at: 0 });
                    }
                    _ => {}
                }
            }
        }
        let fight = Self { open, sides, units, alive, most_hits: [0; 2], rounds: 0, changes: 1 };
        (!alive.contains(&0)).then_some(fight)
    }

    /// The outcome, unless an Elf dies who has more than the usual power. The outer `None` is for a
    /// fight that is too long. `history` gets the start of each round until a Goblin has died.
    fn finish(mut self, power: u8, mut history: Option<&mut Vec<Self>>) -> Option<Option<usize>> {
        let (suffered, mut unit_at) = ([power, POWER], [0; SIDE * SIDE]);
        let limits = suffered.map(fatal);
        'fight: loop {
            if let Some(history) =
                history.as_mut().filter(|_| self.most_hits[GOBLINS] < limits[GOBLINS])
            {
                history.push(self.clone());
            }
            for (index, unit) in self.units.iter().enumerate() {
                unit_at[usize::from(unit.at)] = index as u8;
            }
            for index in 0..self.units.len() {
                let Unit { at: at @ 1.., side, stuck_at, .. } = self.units[index] else { continue };
                let (mut at, enemy) = (usize::from(at), usize::from(side == 0));
                if self.alive[enemy] == 0 {
                    break 'fight;
                }
                let mut targets = neighbours(&self.sides[enemy], at);
                if targets == 0 && stuck_at != self.changes {
                    let Some(next) = first_step(&self.open, &self.sides[enemy], at) else {
                        self.units[index].stuck_at = self.changes;
                        continue;
                    };
                    for cells in [&mut self.open, &mut self.sides[1 - enemy]] {
                        flip(cells, at);
                        flip(cells, next);
                    }
                    (at, self.units[index].at, unit_at[next]) = (next, next as u16, index as u8);
                    (targets, self.changes) =
                        (neighbours(&self.sides[enemy], at), self.changes + 1);
                }
                let (mut hits, mut chosen) = (0, 0);
                while targets != 0 {
                    let target = usize::from(unit_at[first_neighbour(at, targets)]);
                    if self.units[target].hits >= hits {
                        (hits, chosen) = (self.units[target].hits + 1, target);
                    }
                    targets &= targets - 1;
                }
                if hits == 0 {
                    continue;
                }
                self.units[chosen].hits = hits;
                self.most_hits[enemy] = self.most_hits[enemy].max(hits);
                if hits == limits[enemy] {
                    if enemy == ELVES && power > POWER {
                        return Some(None);
                    }
                    let at = usize::from(std::mem::take(&mut self.units[chosen].at));
                    flip(&mut self.open, at);
                    flip(&mut self.sides[enemy], at);
                    (self.alive[enemy], self.changes) = (self.alive[enemy] - 1, self.changes + 1);
                }
            }
            self.units.retain(|unit| unit.at > 0);
            for mut place in 1..self.units.len() {
                while place > 0 && self.units[place - 1].at > self.units[place].at {
                    self.units.swap(place - 1, place);
                    place -= 1;
                }
            }
            self.rounds += 1;
            if self.rounds > MAX_ROUNDS {
                return None;
            }
        }
        let health = |unit: &Unit| HIT_POINTS - unit.hits * suffered[usize::from(unit.side)];
        let living = self.units.iter().filter(|unit| unit.at > 0);
        Some(Some(self.rounds * living.map(|unit| usize::from(health(unit))).sum::<usize>()))
    }
}

/// The step toward the first of the nearest cells beside one of the `enemies`.
fn first_step(open: &Cells, enemies: &Cells, start: usize) -> Option<usize> {
    // Many units are hemmed in.
    if neighbours(open, start) == 0 {
        return None;
    }
    vectorised!(simd => {
        let open = load(simd, open);
        let goals = common(grown(load(simd, enemies)), open);
        let start = single(simd, start);
        let goal = nearest(start, goals, open)?;
        nearest(single(simd, goal), common(grown(start), open), open)
    })
}

/// The first in reading order of the `goals` that are fewest steps from `reached`.
#[inline(always)]
fn nearest<S: Simd>(mut reached: Flood<S>, goals: Flood<S>, open: Flood<S>) -> Option<usize> {
    if is_empty(goals) {
        return None;
    }
    while is_empty(common(reached, goals)) {
        let [a, b, c, d] = reached;
        reached = common(grown(reached), open);
        if is_empty([reached[0] & !a, reached[1] & !b, reached[2] & !c, reached[3] & !d]) {
            return None;
        }
    }
    let ([a, b, c, d], mut rows) = (common(reached, goals), 0);
    let found: Cells = [a.into(), b.into(), c.into(), d.into()];
    let lane = (a | b | c | d).simd_ne(0).to_bitmask().trailing_zeros() as usize % 8;
    for (index, found) in found.iter().enumerate() {
        rows |= u128::from(found[lane]) << (SIDE * index);
    }
    Some(4 * SIDE * lane + rows.trailing_zeros() as usize)
}

#[inline(always)]
fn load<S: Simd>(simd: S, &[a, b, c, d]: &Cells) -> Flood<S> {
    [a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)]
}

#[inline(always)]
fn single<S: Simd>(simd: S, at: usize) -> Flood<S> {
    let (bit, none) = (u32x8::splat(simd, 1 << (at % SIDE)), u32x8::splat(simd, 0));
    let (mut rows, mut flood) = (u32x8::load_array(simd, [0, 4, 8, 12, 16, 20, 24, 28]), [none; 4]);
    for cells in &mut flood {
        (*cells, rows) = (rows.simd_eq((at / SIDE) as u32).select(bit, none), rows + 1);
    }
    flood
}

/// With all their neighbours. What wraps round is in the wall.
#[inline(always)]
fn grown<S: Simd>([a, b, c, d]: Flood<S>) -> Flood<S> {
    [
        a | a << 1 | a >> 1 | b | d.slide::<7>(d),
        b | b << 1 | b >> 1 | c | a,
        c | c << 1 | c >> 1 | d | b,
        d | d << 1 | d >> 1 | c | a.slide::<1>(a),
    ]
}

#[inline(always)]
fn common<S: Simd>(a: Flood<S>, b: Flood<S>) -> Flood<S> {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
fn is_empty<S: Simd>([a, b, c, d]: Flood<S>) -> bool {
    (a | b | c | d).simd_eq(0).all_true()
}
