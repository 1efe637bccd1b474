//! Warehouse woes: a robot that pushes boxes, one or two cells wide.
//!
//! A move gathers the cells that it would shift, nearest first, and gives up on meeting a wall.
//! Shifting them farthest first then overwrites nothing.

mod cases;
mod picture;

use std::hint::select_unpredictable;

use advent_runner::toolkit::{Grid, Point, Scanner};
use advent_runner::{Part, Result, Solution, Solver};

use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{WALL, find, parse_map};
use crate::puzzles::common::parse::require_one_of_each;

const MAX_PUSHES: usize = 200_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 15, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

struct Plan {
    map: Bordered,
    /// Each as its right turns from the right.
    moves: Vec<u8>,
}

fn parse(input: &str) -> Result<Plan> {
    let input = input.trim_ascii_start();
    let rows = input.split_inclusive('\n').take_while(|line| !line.trim_ascii().is_empty());
    let (rows, rest) = input.split_at(rows.map(str::len).sum());
    let map = parse_map(rows, "`#`, `.`, `O` or `@`", &[*b"##", *b"..", *b"OO", *b"@@"], WALL)?;
    require_one_of_each(rows, "@")?;
    let (mut text, mut moves) = (Scanner::new(rest), Vec::with_capacity(rest.len()));
    while !text.is_done() {
        let is_arrow = |byte| matches!(byte, b'<' | b'>' | b'^' | b'v');
        let arrows = text.run("`<`, `>`, `^` or `v`", is_arrow)?;
        // The moves are as good as random, so a sum reads them sooner than a `match`.
        let way = |it| u8::from(it == b'v') + 2 * u8::from(it == b'<') + 3 * u8::from(it == b'^');
        moves.extend(arrows.bytes().map(way));
    }
    Ok(Plan { map, moves })
}

fn part1(plan: &Plan) -> Result<u64> {
    Warehouse::new(plan, Part::One).coordinates_after(&plan.moves)
}

fn part2(plan: &Plan) -> Result<u64> {
    Warehouse::new(plan, Part::Two).coordinates_after(&plan.moves)
}

struct Warehouse {
    /// The robot is not on it.
    map: Bordered,
    robot: usize,
    /// The robot's cell and those of the boxes, as the last push found them.
    load: Vec<usize>,
    budget: Budget,
}

impl Warehouse {
    fn new(plan: &Plan, part: Part) -> Self {
        let mut map = if part == Part::One { plan.map.clone() } else { widen(&plan.map.grid()) };
        let robot = find(&map, b'@');
        map.cells[robot] = b'.';
        Self { map, robot, load: Vec::new(), budget: Budget::new(MAX_PUSHES, "cells pushed") }
    }

    fn coordinates_after(mut self, moves: &[u8]) -> Result<u64> {
        moves.iter().try_for_each(|&way| self.step(way))?;
        let grid = self.map.grid();
        let boxes = grid.find_all(|&cell| cell == b'O' || cell == b'[');
        Ok(boxes.map(|at| 100 * at.y as u64 + at.x as u64).sum())
    }

    #[inline]
    fn step(&mut self, way: u8) -> Result<()> {
        let way = usize::from(way);
        let ahead = self.map.step(self.robot, way);
        // Of all the cells, only `O`, `[` and `]` are this high.
        if self.map.cells[ahead] >= b'O' {
            self.push(way);
            self.budget.spend(self.load.len())?;
        }
        self.robot = select_unpredictable(self.map.cells[ahead] == b'.', ahead, self.robot);
        Ok(())
    }

    fn push(&mut self, way: usize) {
        let (map, load, is_vertical, mut next) = (&mut self.map, &mut self.load, way % 2 == 1, 0);
        load.clear();
        load.push(self.robot);
        while next < load.len() {
            let ahead = map.step(load[next], way);
            match map.cells[ahead] {
                WALL => return,
                b'.' => {}
                b'[' if is_vertical => load.extend([ahead, ahead + 1]),
                // Each row is gathered from left to right, so a box met twice is the last one added.
                b']' if is_vertical && load.last() == Some(&ahead) => {}
                b']' if is_vertical => load.extend([ahead - 1, ahead]),
                _ => load.push(ahead),
            }
            next += 1;
        }
        for &at in load.iter().rev() {
            let ahead = map.step(at, way);
            map.cells[ahead] = std::mem::replace(&mut map.cells[at], b'.');
        }
    }
}

fn widen(map: &Grid<u8>) -> Bordered {
    let half = |Point { x, y }| match (map[Point::new(x / 2, y)], x % 2) {
        (b'O', 0) => b'[',
        (b'O', _) => b']',
        (b'@', 1) => b'.',
        (cell, _) => cell,
    };
    Bordered::new(&Grid::from_fn(2 * map.width(), map.height(), half), WALL)
}
