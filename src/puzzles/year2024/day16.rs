//! Reindeer maze: the cheapest routes when a turn costs a thousand steps.
//!
//! Dijkstra's search goes from junction to junction, and a state is a junction with the way that it
//! was entered. Part two goes back from the end along the corridors whose cost accounts exactly for
//! the difference between their two states, so the routes are never listed.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Direction;
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::dijkstra_reach;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find, parse_maze};

const MAX_JUNCTIONS: usize = 400_000;
const UNREACHED: u64 = u64::MAX / 2;
/// The cost of each number of right turns, made the shorter way round.
const TURNS: [u64; 4] = [0, 1000, 2000, 1000];

pub fn solution() -> impl Solution {
    Solver::new(2024, 16, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(cases::generate)
        .promises(cases::check)
        .shrinker(cases::shrink)
        .notes(cases::notes)
        .picture(picture::draw)
        .fast(fast::solver())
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

fn part1(maze: &Bordered) -> Result<u64> {
    let (costs, ends) = search(maze)?;
    Ok(costs[ends[0]])
}

fn part2(maze: &Bordered) -> Result<usize> {
    let (costs, ends) = search(maze)?;
    Ok(seats(maze, &costs, ends).len())
}

/// Four times a cell, plus the way faced.
type State = usize;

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
    let mut cost = 0;
    loop {
        (at, cost) = (maze.step(at, way), cost + 1);
        if maze.cells[at] == WALL {
            return None;
        }
        visit(at);
        let (left, right) = ((way + 3) % 4, (way + 1) % 4);
        let is_open = |way| maze.cells[maze.step(at, way)] != WALL;
        match (maze.cells[at], [is_open(left), is_open(way), is_open(right)]) {
            (b'.', [false, _, false]) => {}
            (b'.', [true, false, false]) => (way, cost) = (left, cost + TURNS[1]),
            (b'.', [false, false, true]) => (way, cost) = (right, cost + TURNS[1]),
            _ => return Some((4 * at + way, cost)),
        }
    }
}

/// The least cost of each state as far as `E`, and the states there in which a cheapest route ends.
fn search(maze: &Bordered) -> Result<(Vec<u64>, Vec<State>)> {
    let successors = |&state: &State| {
        let (at, facing) = (state / 4, state % 4);
        // Turning round can only help at the start.
        let ways = (0..4).filter(move |&way| way != facing ^ 2 || maze.cells[at] == b'S');
        ways.filter_map(move |way| {
            follow(maze, at, way, |_| {}).map(|(next, cost)| (next, turn_cost(facing, way) + cost))
        })
    };
    let (mut costs, mut ends) = (vec![UNREACHED; 4 * maze.cells.len()], Vec::new());
    for reached in dijkstra_reach(&(4 * find(maze, b'S') + Direction::Right as usize), successors) {
        if ends.first().is_some_and(|&end| reached.total_cost > costs[end]) {
            break;
        }
        costs[reached.node] = reached.total_cost;
        if maze.cells[reached.node / 4] == b'E' {
            ends.push(reached.node);
        }
    }
    if ends.is_empty() {
        Err(Error::new("there is no route from `S` to `E`"))
    } else {
        Ok((costs, ends))
    }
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

/// The cells on any cheapest route to the states in `stack`, in order.
fn seats(maze: &Bordered, costs: &[u64], mut stack: Vec<State>) -> Vec<usize> {
    let (mut seats, mut seen) = (vec![stack[0] / 4], vec![false; costs.len()]);
    while let Some(state) = stack.pop() {
        if !std::mem::replace(&mut seen[state], true) {
            stack.extend(predecessors(maze, costs, state, &mut |at| seats.push(at)));
        }
    }
    seats.sort_unstable();
    seats.dedup();
    seats
}
