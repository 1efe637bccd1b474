//! A vault of four trees around an open centre, in which one walk finds every route.
//!
//! A key needs the doors and keys on its way from the centre, wherever the robot comes from. So the
//! keys that may come next depend only on those that are held, and one robot's fewest steps follow
//! by recursion over those sets. Each of four robots takes at least the steps that it would if the
//! others' keys were held. That sum is nearly always the answer, and guides an A* search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use advent_runner::Fast;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Keys, OPEN, START, letter};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};

const LETTERS: usize = 26;
/// A place is a key's letter, or after those a corner of the centre, or last the centre itself.
const CENTRE: usize = LETTERS + 4;
const PLACES: usize = CENTRE + 1;
const VISITED: u8 = 0;
/// The most sets of keys, and the most states of four robots.
const MAX_STATES: usize = 200_000;

pub fn solver() -> Fast<Bordered> {
    Fast::parsed().part1(one_robot).part2(four_robots).on_request()
}

#[derive(Default)]
struct Vault {
    /// The keys of each quarter that are worth going to.
    quarters: [Keys; 4],
    needs: [Keys; LETTERS],
    steps: [[u32; PLACES]; PLACES],
    /// For a set of missing keys, where its choices are.
    known: FxHashMap<Keys, u32>,
    /// The keys that may come next, and then for each of them the steps that are left after it.
    choices: Vec<u32>,
}

fn members(mut keys: Keys) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (keys != 0).then(|| keys.trailing_zeros() as usize)?;
        keys &= keys - 1;
        Some(first)
    })
}

impl Vault {
    fn new(map: &Bordered) -> Option<Self> {
        let count =
            |wanted: fn(u8) -> bool| map.cells.iter().map(|&it| u32::from(wanted(it))).sum::<u32>();
        let (centre, mut cells) = (find(map, START), map.cells.clone());
        let (sides, mut corners) = (map.neighbours(centre), [0; 4]);
        for (way, side) in sides.into_iter().enumerate() {
            corners[way] = map.step(side, (way + 1) % 4);
            if cells[side] != OPEN
                || cells[corners[way]] != OPEN
                || cells[map.step(side, way)] != WALL
            {
                return None;
            }
            (cells[side], cells[corners[way]]) = (WALL, VISITED);
        }

        let mut vault = Self::default();
        // For each key, the doors and the keys on the way to it. Places have a quarter and a depth.
        let (mut doors, mut passed, mut places) = ([0; LETTERS], [0; LETTERS], [(0, 0); CENTRE]);
        let (mut all, mut stack): (Keys, _) = (0, Vec::new());
        for (quarter, corner) in corners.into_iter().enumerate() {
            places[LETTERS + quarter] = (quarter, 0);
            // For each place so far, the least depth of the walk between it and the last key.
            let (mut forks, mut least) = (vec![(LETTERS + quarter, 0)], 0);
            stack.push((corner, corner, 0_u32, 0, 0));
            while let Some((mut at, mut from, mut depth, mut shut, mut held)) = stack.pop() {
                least = least.min(depth.saturating_sub(1));
                loop {
                    let cell = std::mem::replace(&mut cells[at], VISITED);
                    if (cell == VISITED && depth > 0) || (cell >= b'a' && all & letter(cell) != 0) {
                        return None;
                    } else if cell.is_ascii_lowercase() {
                        let key = usize::from(cell - b'a');
                        for (other, fork) in &mut forks {
                            *fork = least.min(*fork);
                            let steps = depth + places[*other].1 - 2 * *fork;
                            (vault.steps[key][*other], vault.steps[*other][key]) = (steps, steps);
                        }
                        forks.push((key, depth));
                        (doors[key], passed[key], places[key]) = (shut, held, (quarter, depth));
                        (all, held, least) = (all | 1 << key, held | 1 << key, depth);
                        vault.quarters[quarter] |= 1 << key;
                    } else if cell != OPEN {
                        shut |= letter(cell);
                    }
                    let (around, mut ways) = (map.neighbours(at), 0);
                    for (way, next) in around.into_iter().enumerate() {
                        ways |= u32::from((cells[next] != WALL) & (next != from)) << way;
                    }
                    let mut ways = members(ways).map(|way| around[way]);
                    let Some(next) = ways.next() else { break };
                    (from, at, depth) = (at, next, depth + 1);
                    ways.for_each(|other| stack.push((other, from, depth, shut, held)));
                }
            }
        }
        if count(|it| it == START) != 1 || count(|it| it.is_ascii_lowercase()) != all.count_ones() {
            return None;
        }

        // A key on the way to another is taken in passing, unless its door is somewhere else.
        let (mut on_the_way, mut elsewhere) = (0, 0);
        for key in members(all) {
            (on_the_way, elsewhere) =
                (on_the_way | passed[key], elsewhere | doors[key] & !passed[key]);
            vault.needs[key] = doors[key] | passed[key];
            let (quarter, depth) = places[key];
            vault.steps[CENTRE][key] = depth + 2;
            for other in members(all & !vault.quarters[quarter]) {
                let across = if quarter ^ places[other].0 == 2 { 4 } else { 2 };
                vault.steps[key][other] = depth + across + places[other].1;
            }
        }
        vault.quarters = vault.quarters.map(|keys| keys & (elsewhere | !on_the_way));
        (elsewhere & !all == 0).then_some(vault)
    }

    /// Those of the `missing` keys that need none of them.
    fn open(&self, missing: Keys) -> Keys {
        members(missing)
            .fold(0, |open, key| open | u32::from(self.needs[key] & missing == 0) << key)
    }

    /// The fewest steps in which one robot takes the `missing` keys.
    fn rest(&mut self, place: usize, missing: Keys) -> Option<u32> {
        if missing == 0 {
            return Some(0);
        }
        let fresh = self.choices.len();
        let first = *self.known.entry(missing).or_insert(fresh as u32) as usize;
        if first == fresh {
            let open = self.open(missing);
            if open == 0 || self.known.len() > MAX_STATES {
                return None;
            }
            self.choices.resize(first + 1 + open.count_ones() as usize, open);
            for (index, key) in (first + 1..).zip(members(open)) {
                self.choices[index] = self.rest(key, missing ^ 1 << key)?;
            }
        }
        let choices = members(self.choices[first]).zip(&self.choices[first + 1..]);
        choices.map(|(key, rest)| self.steps[place][key] + rest).min()
    }

    fn wanted(&self) -> Keys {
        self.quarters.iter().sum()
    }
}

fn one_robot(map: &Bordered) -> Option<u32> {
    let mut vault = Vault::new(map)?;
    vault.rest(CENTRE, vault.wanted())
}

fn four_robots(map: &Bordered) -> Option<u32> {
    let mut vault = Vault::new(map)?;
    let (quarters, mut least) = (vault.quarters, 0);
    for (robot, keys) in quarters.into_iter().enumerate() {
        least += vault.rest(LETTERS + robot, keys)?;
    }
    // Of states with one estimate the least set is first, so the search goes deep.
    let corners = [0, 1, 2, 3].map(|robot| LETTERS as u8 + robot);
    let mut queue =
        BinaryHeap::from([Reverse((least, vault.wanted(), u32::from_le_bytes(corners)))]);
    let mut seen = FxHashSet::default();
    while seen.len() < MAX_STATES {
        let Reverse((estimate, missing, stands)) = queue.pop()?;
        if missing == 0 {
            return Some(estimate);
        } else if !seen.insert(u64::from(stands) << 32 | u64::from(missing)) {
            continue;
        }
        let open = vault.open(missing);
        for (robot, keys) in quarters.into_iter().enumerate() {
            let mut stands = stands.to_le_bytes();
            let (place, own) = (usize::from(stands[robot]), missing & keys);
            let others = estimate - vault.rest(place, own)?;
            for key in members(open & keys) {
                let estimate =
                    others + vault.steps[place][key] + vault.rest(key, own ^ 1 << key)?;
                stands[robot] = key as u8;
                queue.push(Reverse((estimate, missing ^ 1 << key, u32::from_le_bytes(stands))));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use advent_runner::toolkit::{Grid, Point, Rng};

    use super::*;
    use crate::puzzles::common::terrain::maze;
    use crate::puzzles::year2019::day18::{parse, part1, part2};

    /// Letters fall anywhere, so robots wait for each other, and some vaults have a loop, a letter
    /// twice or no solution.
    #[test]
    fn it_agrees_with_the_plain_form_or_declines() {
        let (rng, mut answered) = (&mut Rng::new(1), 0);
        for _ in 0..400 {
            let (quarters, centre) = ([(); 4].map(|()| maze(rng, 3, 3)), Point::new(6, 6));
            let mut grid = Grid::from_fn(13, 13, |at| {
                quarters[usize::from(at.x > 6) + 2 * usize::from(at.y > 6)]
                    [(6 - (at.x - 6).abs(), 6 - (at.y - 6).abs())]
            });
            let mut floor = Vec::from_iter(grid.find_all(|&cell| cell == OPEN));
            floor.retain(|at| !centre.around().contains(at));
            rng.shuffle(&mut floor);
            floor.iter().zip(b"abcdefghiABCDE").for_each(|(&at, &cell)| grid[at] = cell);
            centre.neighbours().into_iter().for_each(|at| grid[at] = OPEN);
            if rng.chance(30) {
                grid[(rng.range(0..=12), rng.range(0..=12))] = rng.pick(b"...#aAZ");
            }
            grid[centre] = START;
            let map = Bordered::new(&grid, WALL);
            for (fast, plain) in [(one_robot(&map), part1(&map)), (four_robots(&map), part2(&map))]
            {
                assert!(fast.is_none() || fast == plain.ok(), "{}", grid.render(|&it| it.into()));
                answered += usize::from(fast.is_some());
            }
        }
        assert!(answered > 200);
    }

    #[test]
    fn a_corridor_of_one_key_is_declined_at_once() {
        let (wall, keys) = ("#".repeat(100_000), "a".repeat(100_000));
        let map = parse(&format!("...{keys}\n.@.{wall}\n...{wall}")).unwrap();
        assert_eq!(one_robot(&map), None);
    }
}
