//! Reindeer maze: the cheapest routes when a turn costs a thousand steps.
//!
//! Dijkstra's search goes from junction to junction, and a state is a junction with the way that it
//! was entered. Part two goes back from the end along the corridors whose cost accounts exactly for
//! the difference between their two states, so the routes are never listed.

mod dense;
mod generate;
mod picture;
mod promises;
mod shrink;
mod slides;

use advent_runner::toolkit::Direction;
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::dijkstra_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find, parse_maze};

const MAX_JUNCTIONS: usize = 400_000;
const UNREACHED: u64 = u64::MAX / 2;
/// The cost of each number of right turns, made the shorter way round.
const TURNS: [u64; 4] = [0, 1000, 2000, 1000];

pub fn solution() -> impl Solution {
    Solver::new(2024, 16, parse)
        .part1(|maze: &Bordered| least_cost(maze, &costs(maze)))
        .part2(|maze: &Bordered| seats(maze, &costs(maze)).map(|seats| seats.len()))
        .variant(Part::One, "dense", |maze: &Bordered| least_cost(maze, &dense::costs(maze)))
        .variant(Part::Two, "dense", |maze: &Bordered| {
            seats(maze, &dense::costs(maze)).map(|seats| seats.len())
        })
        .variant(Part::One, "slides", slides::part1)
        .variant(Part::Two, "slides", slides::part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
}

fn parse(input: &str) -> Result<Bordered> {
    let maze = parse_maze(input)?;
    let is_open = |at: &usize| maze.cells[*at] != WALL;
    let is_junction = |&at: &usize| maze.neighbours(at).into_iter().filter(is_open).count() > 2;
    let mut junctions = (0..maze.cells.len()).filter(is_open).filter(is_junction);
    if maze.cells.len() > MAX_JUNCTIONS && junctions.nth(MAX_JUNCTIONS).is_some() {
        return Err(Error::new(format!("the maze is past the limit of {MAX_JUNCTIONS} junctions")));
    }
    Ok(maze)
}

/// Four times a cell, plus the way faced.
type State = usize;

fn start(maze: &Bordered) -> State {
    4 * find(maze, b'S') + Direction::Right as usize
}

fn turn_cost(from: usize, to: usize) -> u64 {
    TURNS[(4 + to - from) % 4]
}

/// Follows the corridor that leaves `at` by `way` to a junction, `S` or `E`, showing `visit` each
/// cell entered. It gives the last state and the cost, or nothing for a dead end.
fn follow(
    maze: &Bordered,
    mut at: usize,
    mut way: usize,
    mut visit: impl FnMut(usize),
) -> Option<(State, u64)> {
    let (cells, mut cost) = (&maze.cells[..], 0);
    loop {
        at = maze.neighbours(at)[way];
        if cells[at] == WALL {
            return None;
        }
        visit(at);
        cost += 1;
        let (around, left, right) = (maze.neighbours(at), (way + 3) % 4, (way + 1) % 4);
        let exits =
            [cells[around[left]] != WALL, cells[around[way]] != WALL, cells[around[right]] != WALL];
        match (cells[at], exits) {
            (b'.', [false, _, false]) => {}
            (b'.', [true, false, false]) => (way, cost) = (left, cost + TURNS[1]),
            (b'.', [false, false, true]) => (way, cost) = (right, cost + TURNS[1]),
            _ => return Some((4 * at + way, cost)),
        }
    }
}

/// Turning round can only help at the start.
fn successors(maze: &Bordered, state: State) -> impl Iterator<Item = (State, u64)> {
    let (at, facing) = (state / 4, state % 4);
    (0..4).filter_map(move |way| {
        if way == facing ^ 2 && maze.cells[at] != b'S' {
            return None;
        }
        let (next, cost) = follow(maze, at, way, |_| {})?;
        Some((next, turn_cost(facing, way) + cost))
    })
}

/// The least cost of each state, as far as that of reaching `E`.
fn costs(maze: &Bordered) -> Vec<u64> {
    let (mut costs, mut best) = (vec![UNREACHED; 4 * maze.cells.len()], UNREACHED);
    for reached in dijkstra_reach(&start(maze), |&state| successors(maze, state)) {
        if reached.total_cost > best {
            break;
        }
        costs[reached.node] = reached.total_cost;
        if maze.cells[reached.node / 4] == b'E' {
            best = reached.total_cost;
        }
    }
    costs
}

fn least_cost(maze: &Bordered, costs: &[u64]) -> Result<u64> {
    let ends = costs[4 * find(maze, b'E')..][..4].iter().copied();
    let least = ends.filter(|&cost| cost != UNREACHED).min();
    least.ok_or_else(|| Error::new("there is no route from `S` to `E`"))
}

/// The states at `E` in which a cheapest route ends.
fn best_ends(maze: &Bordered, costs: &[u64]) -> Result<Vec<State>> {
    let (best, end) = (least_cost(maze, costs)?, 4 * find(maze, b'E'));
    Ok((end..end + 4).filter(|&state| costs[state] == best).collect())
}

/// The states from which a cheapest route comes to `state`. `visit` sees the cells on the way back.
fn predecessors(
    maze: &Bordered,
    costs: &[u64],
    state: State,
    visit: &mut dyn FnMut(usize),
) -> impl Iterator<Item = State> + use<> {
    let back = (costs[state] > 0).then(|| follow(maze, state / 4, (state % 4) ^ 2, visit));
    let is_best = |(arrival, cost): (State, u64), facing: usize| {
        let from = arrival / 4 * 4 + facing;
        (costs[from] + turn_cost(facing, (arrival % 4) ^ 2) + cost == costs[state]).then_some(from)
    };
    [0, 1, 2, 3].map(|facing| is_best(back.flatten()?, facing)).into_iter().flatten()
}

/// The cells on any cheapest route.
fn seats(maze: &Bordered, costs: &[u64]) -> Result<Vec<usize>> {
    let (mut stack, mut seen) = (best_ends(maze, costs)?, vec![false; costs.len()]);
    let mut seats = vec![stack[0] / 4];
    while let Some(state) = stack.pop() {
        if !std::mem::replace(&mut seen[state], true) {
            stack.extend(predecessors(maze, costs, state, &mut |at| seats.push(at)));
        }
    }
    seats.sort_unstable();
    seats.dedup();
    Ok(seats)
}
