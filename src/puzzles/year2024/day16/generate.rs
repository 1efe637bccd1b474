//! A maze with some walls knocked through, kept only if several routes tie for cheapest.

use advent_runner::toolkit::{Rng, Scale};

use super::{dense, least_cost, seats};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::maps::parse_maze;
use crate::puzzles::common::terrain::{any_point, maze};

pub fn input(rng: &mut Rng, scale: Scale) -> String {
    let rooms = scale.side(70).max(4);
    let make = || {
        let mut maze = maze(rng, rooms, rooms);
        for _ in 0..rooms * rooms / 4 + 4 {
            let room = any_point(rng, rooms - 1) * 2 + (1, 1);
            maze[room + rng.pick(&[(1, 0), (0, 1)])] = b'.';
        }
        maze[(1, 2 * rooms - 1)] = b'S';
        maze[(2 * rooms - 1, 1)] = b'E';
        maze.render(|&cell| cell.into())
    };
    first_solvable(make, |input| parse_maze(input).is_ok_and(|maze| has_tie(&maze)))
}

fn has_tie(maze: &Bordered) -> bool {
    let costs = dense::costs(maze);
    let (Ok(cost), Ok(seats)) = (least_cost(maze, &costs), seats(maze, &costs)) else {
        return false;
    };
    // The steps of a route are its cost modulo 1,000, and one route has one cell more than steps.
    (seats.len() as u64 - 1) % 1000 != cost % 1000
}
