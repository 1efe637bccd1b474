//! A regular map: the distances between rooms whose doors a pattern of walks reveals.
//!
//! The pattern is read once, with the set of rooms in which a walk may be at that point. A group
//! starts each option from the same set, and ends with all their sets together.

mod cases;
mod fast;

use advent_runner::toolkit::{Direction, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::bfs_reach;
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::only_line;

const MAX_ROOMS: usize = 2_000_000;
const MAX_STEPS: usize = 50_000_000;
/// Part two counts the rooms that are at least this many doors away.
const FAR: u32 = 1000;
const NO_DOOR: u32 = u32::MAX;
/// In the order of `Direction::ALL`.
const WAYS: &str = "ESWN";

pub fn solution() -> impl Solution {
    Solver::new(2018, 20, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

struct Map {
    /// For each room, the room behind each of its doors. Room 0 is the start.
    doors: Vec<[u32; 4]>,
    /// Whether the walks ever go on from several rooms at once.
    is_spread: bool,
}

fn parse(input: &str) -> Result<Map> {
    let pattern = only_line(input, |line| {
        line.expect("^")?;
        let pattern = line.run("a walk", |byte| b"NSEW(|)".contains(&byte)).unwrap_or_default();
        line.expect("$").map(|()| pattern)
    })?;
    let (mut map, mut places) =
        (Map { doors: vec![[NO_DOOR; 4]], is_spread: false }, vec![Point::ORIGIN]);
    let mut numbers = FxHashMap::from_iter([(Point::ORIGIN, 0)]);
    numbers.reserve(pattern.len().min(MAX_ROOMS));
    let mut budget = Budget::new(MAX_STEPS, "steps from each room that a walk may be in");
    // For each open group: its offset, the rooms it starts from, and those its options have ended in.
    let (mut rooms, mut groups) = (vec![0_u32], Vec::<(usize, Vec<u32>, Vec<u32>)>::new());
    for (offset, symbol) in pattern.bytes().enumerate() {
        // A run of `)` only gathers rooms, so their repeats are dropped once, at its end.
        if rooms.len() > 1 && !b"|)".contains(&symbol) && pattern[..offset].ends_with(')') {
            rooms.sort_unstable();
            rooms.dedup();
        }
        budget.spend(rooms.len())?;
        match (symbol, groups.last_mut()) {
            (b'(', _) => groups.push((offset, rooms.clone(), Vec::new())),
            (b'|', None) => rooms = vec![0],
            (b'|', Some((_, starts, ends))) => {
                ends.append(&mut rooms);
                rooms.extend_from_slice(starts);
            }
            (b')', None) => return Err(Error::at(&pattern[offset..], "this closes no group")),
            (b')', Some((_, _, ends))) => {
                rooms.append(ends);
                groups.pop();
            }
            _ => {
                let way = WAYS.bytes().take_while(|&way| way != symbol).count();
                map.is_spread |= rooms.len() > 1;
                for room in &mut rooms {
                    let from = *room as usize;
                    if map.doors[from][way] == NO_DOOR {
                        let place = places[from] + Direction::ALL[way];
                        let to = *numbers.entry(place).or_insert(places.len() as u32);
                        if to as usize == places.len() {
                            places.push(place);
                            map.doors.push([NO_DOOR; 4]);
                        }
                        (map.doors[from][way], map.doors[to as usize][way ^ 2]) = (to, *room);
                    }
                    *room = map.doors[from][way];
                }
                if places.len() > MAX_ROOMS {
                    return Err(Error::new(format!(
                        "the map is past the limit of {MAX_ROOMS} rooms"
                    )));
                }
            }
        }
    }
    match groups.pop() {
        Some((offset, ..)) => Err(Error::at(&pattern[offset..], "this group is never closed")),
        None => Ok(map),
    }
}

fn part1(map: &Map) -> Option<u32> {
    distances(map).pop()
}

fn part2(map: &Map) -> usize {
    distances(map).iter().filter(|&&distance| distance >= FAR).count()
}

/// In rising order.
fn distances(map: &Map) -> Vec<u32> {
    let mut is_reached = vec![false; map.doors.len()];
    is_reached[0] = true;
    let onward = |&(room, distance): &(u32, u32)| {
        let claim = |next: u32| {
            let was_reached = std::mem::replace(is_reached.get_mut(next as usize)?, true);
            (!was_reached).then_some((next, distance + 1))
        };
        map.doors[room as usize].map(claim).into_iter().flatten()
    };
    bfs_reach((0, 0), onward).map(|(_, distance)| distance).collect()
}
