//! The same answers with no heap, by taking the turns in the order in which they are found.
//!
//! A state is twice a cell, plus one if the axis is upright, since turning round never helps after
//! the start. From each turn the reindeer slides both ways for as long as that lowers a cost, and
//! each side opening is a later turn. Fewer turns are nearly always cheaper, so a cost is seldom
//! lowered again. A maze in which that happens often is declined.

use std::collections::VecDeque;

use advent_runner::Fast;

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::maps::{WALL, find};

const TURN: u32 = super::TURNS[1] as u32;

pub fn solver() -> Fast<Bordered> {
    Fast::parsed().part1(|maze: &Bordered| Some(search(maze)?.1)).part2(part2).on_request()
}

fn part2(maze: &Bordered) -> Option<usize> {
    let ((mut costs, best), end) = (search(maze)?, 2 * find(maze, b'E'));
    // A state is wiped when it is taken. That leaves the start, whose cost is zero as well.
    let (mut stack, mut seats) = (vec![(end, best), (end + 1, best)], vec![false; costs.len() / 2]);
    seats[find(maze, b'S')] = true;
    while let Some((state, cost)) = stack.pop() {
        if costs[state] == cost {
            (costs[state], seats[state / 2]) = (0, true);
            let step = [2, 2 * maze.stride][state % 2];
            for (from, price) in [(state - step, 1), (state + step, 1), (state ^ 1, TURN)] {
                if cost > price && costs[from] == cost - price {
                    stack.push((from, cost - price));
                }
            }
        }
    }
    Some(seats.into_iter().filter(|&is_seat| is_seat).count())
}

/// The costs, which are the least as far as that of `E`, and that cost.
fn search(maze: &Bordered) -> Option<(Vec<u32>, u32)> {
    // A wall's states cost nothing, so that no slide enters them.
    let pairs = maze.cells.iter().map(|&cell| [if cell == WALL { 0 } else { u32::MAX }; 2]);
    let (mut costs, steps) = (pairs.collect::<Vec<_>>().into_flattened(), [2, 2 * maze.stride]);
    let (start, end) = (2 * find(maze, b'S'), 2 * find(maze, b'E'));
    costs[start] = 0;
    let mut turns = VecDeque::from([(start + 2, 1), (start + 1, TURN), (start - 2, 2 * TURN + 1)]);
    let mut effort = 6 * maze.cells.len();
    while let Some((from, spent)) = turns.pop_front() {
        if spent >= costs[from] || spent > costs[end].min(costs[end + 1]) {
            continue;
        }
        let (along, across) = (steps[from % 2], steps[1 - from % 2]);
        let slides = [(from, spent, along), (from - along, spent + 1, along.wrapping_neg())];
        for (mut state, mut cost, step) in slides {
            while cost < costs[state] {
                costs[state] = cost;
                let (turned, dearer) = (state ^ 1, cost.checked_add(TURN)?);
                if dearer < costs[turned].min(costs[turned - across].max(costs[turned + across])) {
                    turns.push_back((turned, dearer));
                }
                (state, cost, effort) =
                    (state.wrapping_add(step), cost + 1, effort.checked_sub(1)?);
            }
        }
    }
    let best = costs[end].min(costs[end + 1]);
    (best != u32::MAX).then_some((costs, best))
}
