//! Many-worlds interpretation: the fewest steps in which robots collect every key of a vault.
//!
//! Dead ends are filled and corridors become single edges. Between keys there may be several routes,
//! a longer one being kept if it needs fewer keys. The search then goes from key to key.

mod cases;
mod fast;
mod picture;

use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::{dijkstra, dijkstra_reach};

use super::plane::OPEN;
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{WALL, parse_map};

const START: u8 = b'@';
const MAX_KEYS: usize = 250;
const MAX_MOVES: usize = 20_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 18, parse)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
        .picture(picture::draw)
}

/// A bit for each letter.
type Keys = u32;

/// A way to a key, which passes only the doors and the other keys of `needs`.
#[derive(Clone, Copy)]
struct Route {
    to: u8,
    key: Keys,
    needs: Keys,
    steps: u32,
}

/// A move of a robot from one cell to a key in another, with the keys that are held before it.
type Leg = (usize, usize, Keys);

fn parse(input: &str) -> Result<Bordered> {
    let ranges = [*b"##", *b"..", *b"@Z", *b"az"];
    let map = parse_map(input, "`#`, `.`, `@` or a letter", &ranges, WALL)?;
    match input.matches('@').count() {
        1 | 4 => Ok(map),
        count => Err(Error::new(format!("expected one `@` or four, found {count}"))),
    }
}

fn part1(map: &Bordered) -> Result<u32> {
    Ok(collect(&vault(map, Part::One)?, MAX_MOVES)?.0)
}

fn part2(map: &Bordered) -> Result<u32> {
    Ok(collect(&vault(map, Part::Two)?, MAX_MOVES)?.0)
}

fn places(map: &Bordered, wanted: fn(&u8) -> bool) -> Vec<usize> {
    (0..map.cells.len()).filter(|&at| wanted(&map.cells[at])).collect()
}

/// The letter of a key or a door, and nothing for any other cell.
fn letter(cell: u8) -> Keys {
    if cell.is_ascii_alphabetic() { 1 << (cell.to_ascii_lowercase() - b'a') } else { 0 }
}

/// The map as `part` has it.
fn vault(map: &Bordered, part: Part) -> Result<Bordered> {
    let mut vault = map.clone();
    match (part, &places(map, |&cell| cell == START)[..]) {
        (Part::One, [_]) | (Part::Two, [_, _, _, _]) => {}
        (Part::Two, &[start]) => {
            let (centre, grid) = (map.point(start), map.grid());
            if grid.around(centre).count() < 8 {
                return Err(Error::new("there is no room for four robots around `@`"));
            }
            vault.cells[start] = WALL;
            for at in centre.around() {
                vault.cells[map.index(at)] = if at.manhattan(centre) == 2 { START } else { WALL };
            }
        }
        _ => return Err(Error::new("this map is divided for part 2, and part 1 needs one `@`")),
    }
    Ok(vault)
}

/// For each of `stops` and then each other door or junction, its cell and the corridors from it.
fn corridors(vault: &Bordered, stops: &[usize]) -> Vec<(u8, Vec<(usize, u32)>)> {
    let mut cells = vault.cells.clone();
    let exits =
        |cells: &[u8], at| vault.neighbours(at).iter().filter(|&&it| cells[it] != WALL).count();
    for mut at in 0..cells.len() {
        while matches!(cells[at], OPEN | b'A'..=b'Z') && exits(&cells, at) <= 1 {
            cells[at] = WALL;
            at = vault.neighbours(at).into_iter().find(|&next| cells[next] != WALL).unwrap_or(at);
        }
    }
    let (mut nodes, mut numbers, mut graph) = (stops.to_vec(), vec![None; cells.len()], Vec::new());
    for (number, &at) in stops.iter().enumerate() {
        numbers[at] = Some(number as u32);
    }
    while let Some(&node) = nodes.get(graph.len()) {
        let mut edges = Vec::new();
        for first in vault.neighbours(node).into_iter().filter(|&at| cells[at] != WALL) {
            let (mut before, mut at, mut steps) = (node, first, 1);
            while cells[at] == OPEN && exits(&cells, at) == 2 {
                let onward =
                    vault.neighbours(at).into_iter().find(|&it| it != before && cells[it] != WALL);
                (before, at, steps) = (at, onward.unwrap_or(at), steps + 1);
            }
            let number = numbers[at].get_or_insert_with(|| {
                nodes.push(at);
                nodes.len() as u32 - 1
            });
            edges.push((*number as usize, steps));
        }
        graph.push((cells[node], edges));
    }
    graph
}

/// The routes from each of `stops`, shortest first.
fn routes(vault: &Bordered, stops: &[usize], budget: &mut Budget) -> Result<Vec<Vec<Route>>> {
    let (graph, mut all) = (corridors(vault, stops), Vec::new());
    let mut settled: Vec<Vec<Keys>> = vec![Vec::new(); graph.len()];
    for from in 0..stops.len() {
        settled.iter_mut().for_each(Vec::clear);
        let onward = |&(node, needs): &(usize, Keys)| {
            // An arrival is no use after one that was no later and needed no other keys.
            let is_useful = budget.spend(8 + settled[node].len() / 8).is_ok()
                && settled[node].iter().all(|earlier| earlier & !needs != 0);
            settled[node].extend(is_useful.then_some(needs));
            let (cell, edges) = &graph[node];
            let needs = needs | if node == from { 0 } else { letter(*cell) };
            let edges = if is_useful { &edges[..] } else { &[] };
            edges.iter().map(move |&(next, steps)| ((next, needs), steps))
        };
        let mut routes: Vec<Route> = Vec::new();
        for arrival in dijkstra_reach(&(from, 0), onward) {
            let ((node, needs), steps) = (arrival.node, arrival.total_cost);
            let (to, cell) = (node as u8, graph[node].0);
            let is_better = |route: &Route| route.to == to && route.needs & !needs == 0;
            if cell.is_ascii_lowercase() && node != from && !routes.iter().any(is_better) {
                routes.push(Route { to, key: letter(cell), needs, steps });
            }
        }
        budget.spend(0)?;
        all.push(routes);
    }
    Ok(all)
}

/// The fewest steps to hold every key, and the moves that take them.
fn collect(vault: &Bordered, max_moves: usize) -> Result<(u32, Vec<Leg>)> {
    let (starts, keys) = (places(vault, |&it| it == START), places(vault, u8::is_ascii_lowercase));
    if keys.len() > MAX_KEYS {
        return Err(Error::new(format!("{} keys are over the limit of {MAX_KEYS}", keys.len())));
    }
    let every_key = keys.iter().fold(0, |all, &at| all | letter(vault.cells[at]));
    let (robots, stops) = (starts.len(), [starts, keys].concat());
    let mut budget = Budget::new(max_moves, "moves tried");
    let routes = routes(vault, &stops, &mut budget)?;
    let moves = |&(stands, held): &([u8; 4], Keys)| {
        let (mut moves, mut scanned) = (Vec::new(), 0);
        for robot in 0..robots {
            let routes = &routes[usize::from(stands[robot])];
            scanned += routes.len();
            for route in routes {
                if route.key & held == 0 && route.needs & !held == 0 {
                    let mut stands = stands;
                    stands[robot] = route.to;
                    moves.push(((stands, held | route.key), route.steps));
                }
            }
        }
        if budget.spend(moves.len() + scanned / 32).is_ok() { moves } else { Vec::new() }
    };
    let best = dijkstra(&([0, 1, 2, 3], 0), moves, |&(_, held)| held == every_key);
    budget.spend(0)?;
    let (states, steps) = best.ok_or_else(|| Error::new("not every key can be reached"))?;
    let mut legs = Vec::new();
    for &[(before, held), (after, _)] in states.array_windows() {
        for robot in (0..robots).filter(|&robot| before[robot] != after[robot]) {
            legs.push((stops[usize::from(before[robot])], stops[usize::from(after[robot])], held));
        }
    }
    Ok((steps, legs))
}
