//! Cryostasis: a text adventure, in which a droid must weigh just enough to pass a floor.
//!
//! Copies of the machine map the rooms and try each item, so no name is known beforehand. The droid
//! then fetches the safe items and tries sets of them. A set that is too heavy rules out all that
//! contain it, and one that is too light all that it contains.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::bfs;

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::intcode::{Machine, Stop, budget, parse, text};

const MAX_ROOMS: usize = 2000;
const MAX_ITEMS: usize = 20;
/// Taking an item counts as endless after this many times the steps of showing its room.
const PATIENCE: usize = 10;
/// How many characters are printed between two looks at a message, and after how many they end.
const GLIMPSE: usize = 32;
const MAX_PEEK: usize = 1000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 25, parse).part1(part1).cases(cases::ALL)
}

struct Room {
    name: String,
    /// The doors that lead to a room in which the droid stays, each with that room.
    exits: Vec<(String, usize)>,
    safe_items: Vec<String>,
    /// The door to the floor that weighs the droid.
    floor: Option<String>,
}

/// What the program prints after `command`, and whether the game goes on.
fn order(droid: &mut Machine, command: &str, budget: &mut Budget) -> Result<(String, bool)> {
    if !command.is_empty() {
        droid.send_line(command);
    }
    let (outputs, stop) = droid.outputs(budget)?;
    Ok((text(&outputs), stop == Stop::Waiting))
}

/// The same, but the program is left in mid-sentence as soon as its text `is_enough`.
fn peek(
    droid: &mut Machine,
    command: &str,
    is_enough: &dyn Fn(&str) -> bool,
    budget: &mut Budget,
) -> Result<(String, bool)> {
    droid.send_line(command);
    let (mut message, mut outputs) = (String::new(), [0; GLIMPSE]);
    loop {
        let (count, stop) = droid.fill(&mut outputs, budget)?;
        message += &text(&outputs[..count]);
        if count < GLIMPSE || (message.len() < MAX_PEEK && is_enough(&message)) {
            return Ok((message, stop != Stop::Halted));
        }
    }
}

fn room_names(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix("== ")?.strip_suffix(" =="))
}

fn listed<'a>(text: &'a str, heading: &str) -> Vec<&'a str> {
    let list = text.split_once(heading).unwrap_or_default().1;
    list.lines().map_while(|line| line.strip_prefix("- ")).collect()
}

/// Every room, the first being the one where the game starts.
fn explore(start: &Machine, budget: &mut Budget) -> Result<Vec<Room>> {
    let (mut droid, before) = (start.clone(), budget.left());
    let (view, _) = order(&mut droid, "", budget)?;
    let room =
        |name: &str| Room { name: name.into(), exits: vec![], safe_items: vec![], floor: None };
    let Ok(first) = room_names(&view).exactly_one() else {
        return Err(Error::new("the game shows no room"));
    };
    let mut rooms = vec![room(first)];
    let mut unexplored = vec![(0, droid, view, before - budget.left())];
    while let Some((here, droid, view, steps)) = unexplored.pop() {
        let doors = listed(&view, "Doors here lead:\n");
        for &door in &doors {
            let (mut scout, before) = (droid.copy(budget)?, budget.left());
            let is_back = |view: &str| {
                let name = room_names(view).next();
                name.is_some_and(|name| rooms.iter().any(|room| room.name == name))
            };
            let (view, goes_on) = peek(&mut scout, door, &is_back, budget)?;
            match Vec::from_iter(room_names(&view))[..] {
                [name] if goes_on && name != rooms[here].name => {
                    let known = rooms.iter().position(|room| room.name == name);
                    let there = known.unwrap_or(rooms.len());
                    rooms[here].exits.push((door.into(), there));
                    if there == MAX_ROOMS {
                        return Err(Error::new(format!("the ship has over {MAX_ROOMS} rooms")));
                    } else if known.is_none() {
                        rooms.push(room(name));
                        unexplored.push((there, scout, view, before - budget.left()));
                    }
                }
                [_, _, ..] => rooms[here].floor = Some(door.into()),
                _ if !goes_on => rooms[here].floor = Some(door.into()),
                _ => {}
            }
        }
        for item in listed(&view, "Items here:\n") {
            let (mut taster, limit) = (droid.copy(budget)?, PATIENCE * (steps + 2000));
            let trial = &mut Budget::new(limit.min(budget.left()), "steps");
            let taken = order(&mut taster, &format!("take {item}"), trial);
            budget.spend(limit - trial.left().min(limit))?;
            let has_moved = |view: &str| room_names(view).next().is_some();
            if let (Ok((_, true)), Some(door)) = (taken, doors.first())
                && let Ok((view, _)) = peek(&mut taster, door, &has_moved, budget)
                && has_moved(&view)
            {
                rooms[here].safe_items.push(item.into());
            }
        }
    }
    Ok(rooms)
}

fn part1(start: &Machine) -> Result<String> {
    let budget = &mut budget();
    let rooms = explore(start, budget)?;
    let checkpoint =
        rooms.iter().enumerate().find_map(|(at, room)| Some((at, room.floor.as_ref()?)));
    let (checkpoint, floor) = checkpoint.ok_or_else(|| Error::new("no floor weighs the droid"))?;
    let (mut droid, mut here, mut items) = (start.clone(), 0, Vec::new());
    order(&mut droid, "", budget)?;
    loop {
        // The nearest room with an item that is not held, and in the end the checkpoint.
        let is_wanted = |&at: &usize| rooms[at].safe_items.iter().any(|it| !items.contains(&it));
        let is_last = !(0..rooms.len()).any(|at| is_wanted(&at));
        let exits = |&at: &usize| rooms[at].exits.iter().map(|&(_, there)| there);
        let route = bfs(&here, exits, |at| if is_last { *at == checkpoint } else { is_wanted(at) });
        for next in route.ok_or_else(|| Error::new("a door does not lead back"))? {
            if let Some((door, _)) = rooms[here].exits.iter().find(|&&(_, there)| there == next) {
                order(&mut droid, door, budget)?;
            }
            here = next;
        }
        if is_last {
            return pass(droid, &items, floor, budget);
        }
        for item in &rooms[here].safe_items {
            order(&mut droid, &format!("take {item}"), budget)?;
            items.push(item);
        }
        if items.len() > MAX_ITEMS {
            return Err(Error::new(format!("the safe items are over the limit of {MAX_ITEMS}")));
        }
    }
}

/// Tries sets of the `items`, all held at first, on the floor. A set has a bit for each item.
fn pass(mut droid: Machine, items: &[&String], floor: &str, budget: &mut Budget) -> Result<String> {
    let all = (1_u32 << items.len()) - 1;
    let (mut held, mut sets) = (all, Vec::from_iter(0..=all));
    // The nearest set that is still possible takes the fewest commands, and keeps near the weight.
    while let Some(&set) = sets.iter().min_by_key(|&set| (held ^ set).count_ones()) {
        budget.spend(sets.len() / 4)?;
        for (bit, item) in items.iter().enumerate().filter(|(bit, _)| (held ^ set) >> bit & 1 == 1)
        {
            let verb = if set >> bit & 1 == 1 { "take" } else { "drop" };
            order(&mut droid, &format!("{verb} {item}"), budget)?;
        }
        held = set;
        let is_judged = |message: &str| says(message, "lighter") || says(message, "heavier");
        match peek(&mut droid.copy(budget)?, floor, &is_judged, budget)? {
            (message, false) => return password(&message),
            // The voice compares the other droids with this one.
            (message, _) if says(&message, "lighter") => sets.retain(|other| set & !other != 0),
            (message, _) if says(&message, "heavier") => sets.retain(|other| other & !set != 0),
            _ => sets.retain(|&other| other != set),
        }
    }
    Err(Error::new("no set of the safe items has the right weight"))
}

/// The list of dropped items may have any word.
fn says(message: &str, word: &str) -> bool {
    message.contains(word)
        && message.lines().any(|line| !line.starts_with("- ") && line.contains(word))
}

fn password(message: &str) -> Result<String> {
    let mut numbers = message.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
    match (numbers.next(), numbers.next()) {
        (Some(number), None) => Ok(number.into()),
        _ => Err(Error::new("the last message does not have exactly one number")),
    }
}
