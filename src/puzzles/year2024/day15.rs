//! Warehouse woes: a robot that pushes boxes, one or two cells wide.
//!
//! A move gathers the cells that it would shift, nearest first, and gives up on meeting a wall.
//! Shifting them farthest first then overwrites nothing.

mod generate;
mod picture;
mod promises;
mod shrink;

use advent_runner::toolkit::{Direction, Grid, Scanner};
use advent_runner::{Part, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{WALL, find, parse_map};
use crate::puzzles::common::parse::require_one_of_each;

const MAX_PUSHES: usize = 200_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 15, parse)
        .part1(|plan: &Plan| coordinate_sum(plan, Part::One))
        .part2(|plan: &Plan| coordinate_sum(plan, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .picture(picture::draw)
}

struct Plan {
    map: Bordered,
    moves: Vec<Direction>,
}

/// The moves are as good as random, so a table reads them sooner than a `match`.
static WAYS: [Option<Direction>; 256] = {
    let mut ways = [None; 256];
    ways[b'>' as usize] = Some(Direction::Right);
    ways[b'v' as usize] = Some(Direction::Down);
    ways[b'<' as usize] = Some(Direction::Left);
    ways[b'^' as usize] = Some(Direction::Up);
    ways
};

fn parse(input: &str) -> Result<Plan> {
    let input = input.trim_ascii_start();
    let rows = input.split_inclusive('\n').take_while(|line| !line.trim_ascii().is_empty());
    let (rows, rest) = input.split_at(rows.map(str::len).sum());
    let map = parse_map(rows, "`#`, `.`, `O` or `@`", &[*b"##", *b"..", *b"OO", *b"@@"], WALL)?;
    require_one_of_each(rows, "@")?;
    let (mut text, mut moves) = (Scanner::new(rest), Vec::with_capacity(rest.len()));
    while !text.is_done() {
        let arrows = text.run("`<`, `>`, `^` or `v`", |byte| WAYS[byte as usize].is_some())?;
        moves.extend(arrows.bytes().map(|arrow| WAYS[arrow as usize].unwrap_or(Direction::Up)));
    }
    Ok(Plan { map, moves })
}

fn warehouse(plan: &Plan, part: Part) -> Bordered {
    if part == Part::One {
        return plan.map.clone();
    }
    let narrow = &plan.map;
    let (width, height) = (narrow.stride - 2, narrow.cells.len() / narrow.stride - 2);
    let mut wide = Bordered::new(&Grid::filled(2 * width, height, WALL), WALL);
    for y in 1..=height {
        for x in 1..=width {
            let halves = match narrow.cells[y * narrow.stride + x] {
                b'O' => *b"[]",
                b'@' => *b"@.",
                cell => [cell; 2],
            };
            wide.cells[y * wide.stride + 2 * x - 1..][..2].copy_from_slice(&halves);
        }
    }
    wide
}

/// Makes the moves. After each that succeeds, `moved` gets the map, the cells left and the way.
fn run(
    map: &mut Bordered,
    moves: &[Direction],
    moved: &mut dyn FnMut(&Bordered, &[usize], Direction),
) -> Result<()> {
    let (mut robot, mut load) = (find(map, b'@'), Vec::new());
    let mut budget = Budget::new(MAX_PUSHES, "cells pushed");
    for &way in moves {
        if push(map, robot, way, &mut load) {
            robot = map.step(robot, way as usize);
            moved(map, &load, way);
        }
        budget.spend(load.len())?;
    }
    Ok(())
}

/// Shifts the cell at `robot` and all that it pushes, if it can. `load` is left with those cells.
fn push(map: &mut Bordered, robot: usize, way: Direction, load: &mut Vec<usize>) -> bool {
    let (step, cells) = (map.step(0, way as usize), &mut map.cells[..]);
    load.clear();
    load.push(robot);
    let is_free = gather(cells, step, way as usize % 2 == 1, load);
    if is_free {
        for &at in load.iter().rev() {
            (cells[at.wrapping_add(step)], cells[at]) = (cells[at], b'.');
        }
    }
    is_free
}

/// Adds all that `load` pushes to it, and tells whether no wall is in the way.
fn gather(cells: &[u8], step: usize, is_vertical: bool, load: &mut Vec<usize>) -> bool {
    let mut next = 0;
    while next < load.len() {
        let ahead = load[next].wrapping_add(step);
        match cells[ahead] {
            WALL => return false,
            b'.' => {}
            b'[' if is_vertical => load.extend([ahead, ahead + 1]),
            // Each row is gathered from left to right, so a box met twice is the last one added.
            b']' if is_vertical && load.last() == Some(&ahead) => {}
            b']' if is_vertical => load.extend([ahead - 1, ahead]),
            _ => load.push(ahead),
        }
        next += 1;
    }
    true
}

fn coordinate_sum(plan: &Plan, part: Part) -> Result<u64> {
    let mut map = warehouse(plan, part);
    let (mut robot, mut load) = (find(&map, b'@'), Vec::new());
    let mut budget = Budget::new(MAX_PUSHES, "cells pushed");
    // Most moves meet no box. With the robot off the map, those write nothing and need no branch.
    map.cells[robot] = b'.';
    budget.spend(plan.moves.len())?;
    for &way in &plan.moves {
        let ahead = map.step(robot, way as usize);
        let cell = map.cells[ahead];
        let mut is_free = cell == b'.';
        // Of all the cells, only `O`, `[` and `]` are this high.
        if cell >= b'O' {
            is_free = push(&mut map, robot, way, &mut load);
            budget.spend(load.len() - 1)?;
        }
        robot = std::hint::select_unpredictable(is_free, ahead, robot);
    }
    let boxes = (0..map.cells.len()).filter(|&at| matches!(map.cells[at], b'O' | b'['));
    Ok(boxes.map(|at| map.point(at)).map(|at| 100 * at.y as u64 + at.x as u64).sum())
}
