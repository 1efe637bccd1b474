//! A long walk: the longest route through a maze with no cell twice.
//!
//! The maze shrinks to junctions joined by corridors. Where the slopes leave no circuit, as in part
//! one of real inputs, the longest route follows from a topological order. Otherwise a sweep over
//! the corridors finds it without trying each route.

mod cases;
mod fast;
mod general;
mod picture;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::topological_sort_into_groups;
use rustc_hash::FxHashMap;

use crate::puzzles::common::bordered::Bordered;

const WALL: u8 = b'#';

pub fn solution() -> impl Solution {
    Solver::new(2023, 23, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

#[derive(Clone)]
struct Corridor {
    ends: [usize; 2],
    /// Whether the slopes allow a walk from each end.
    is_open_from: [bool; 2],
    /// From the first end to the second, both included.
    cells: Vec<usize>,
}

impl Corridor {
    fn steps(&self) -> usize {
        self.cells.len() - 1
    }
}

struct Maze {
    map: Bordered,
    /// The cells of the start and of the goal.
    gaps: [usize; 2],
    /// Their cells, breadth-first from the start.
    junctions: Vec<usize>,
    corridors: Vec<Corridor>,
}

fn parse(input: &str) -> Result<Maze> {
    let cell = |byte| matches!(byte, WALL | b'.' | b'^' | b'>' | b'v' | b'<').then_some(byte);
    let map = Grid::parse(input, "one of `#.^>v<`", cell)?;
    let gap = |row: Option<&str>, y: usize| {
        let row = row.unwrap_or(input).trim_ascii();
        let mut gaps = row.match_indices(|cell| cell != '#');
        match (gaps.next(), gaps.next()) {
            (Some((x, _)), None) => Ok(Point::new(x as i32, y as i32)),
            (_, Some((_, second))) => Err(Error::at(second, "a second gap in this row")),
            (None, _) => Err(Error::at(row, "this row has no gap")),
        }
    };
    let rows = || input.trim_ascii().lines();
    let (start, goal) = (gap(rows().next(), 0)?, gap(rows().next_back(), map.height() - 1)?);
    let map = Bordered::new(&map, WALL);
    let gaps = [map.index(start), map.index(goal)];
    let (junctions, corridors) = trace(&map, gaps);
    Ok(Maze { map, gaps, junctions, corridors })
}

/// For each cell, a bit for each way out that is no dead end, in the order of `Direction::ALL`.
fn exits(map: &Bordered, gaps: [usize; 2]) -> Vec<u8> {
    let open: Vec<u8> = map.cells.iter().map(|&cell| u8::from(cell != WALL)).collect();
    let mut exits = vec![0; open.len()];
    for (way, first) in map.neighbours(map.stride).into_iter().enumerate() {
        let pairs = open[map.stride..].iter().zip(&open[first..]);
        exits[map.stride..].iter_mut().zip(pairs).for_each(|(all, (a, b))| *all |= (a & b) << way);
    }
    for start in 0..exits.len() {
        let mut at = start;
        while matches!(exits[at], 1 | 2 | 4 | 8) && !gaps.contains(&at) {
            let way = std::mem::take(&mut exits[at]).ilog2() as usize;
            at = map.step(at, way);
            exits[at] ^= 1 << (way ^ 2);
        }
    }
    exits
}

fn trace(map: &Bordered, gaps: [usize; 2]) -> (Vec<usize>, Vec<Corridor>) {
    let may_leave = |at: usize, way| map.cells[at] == b'.' || map.cells[at] == b">v<^"[way];
    let (mut junctions, mut numbers) = (vec![gaps[0]], FxHashMap::from_iter([(gaps[0], 0)]));
    let (exits, mut corridors, mut from) = (exits(map, gaps), Vec::new(), 0);
    let mut walked = vec![0; exits.len()];
    while let Some(&start) = junctions.get(from) {
        for mut way in 0..4 {
            if (exits[start] & !walked[start]) >> way & 1 == 0 {
                continue;
            }
            let (mut at, mut cells, mut is_open_from) = (start, vec![start], [true; 2]);
            loop {
                is_open_from[0] &= may_leave(at, way);
                at = map.step(at, way);
                is_open_from[1] &= may_leave(at, way ^ 2);
                cells.push(at);
                // A gap has one exit at most, so it ends a corridor too.
                match exits[at] ^ 1 << (way ^ 2) {
                    only if only.is_power_of_two() => way = only.trailing_zeros() as usize,
                    _ => break walked[at] |= 1 << (way ^ 2),
                }
            }
            let to = *numbers.entry(at).or_insert_with(|| {
                junctions.push(at);
                junctions.len() - 1
            });
            if to != from {
                corridors.push(Corridor { ends: [from, to], is_open_from, cells });
            }
        }
        from += 1;
    }
    (junctions, corridors)
}

fn part1(maze: &Maze) -> Result<usize> {
    Ok(route(maze, Part::One)?.iter().map(Corridor::steps).sum())
}

fn part2(maze: &Maze) -> Result<usize> {
    Ok(route(maze, Part::Two)?.iter().map(Corridor::steps).sum())
}

/// The corridors of a longest route, in no particular order.
fn route(maze: &Maze, part: Part) -> Result<Vec<Corridor>> {
    let no_route = || Error::new("there is no route from the top gap to the bottom gap");
    let goal = maze.junctions.iter().position(|&at| at == maze.gaps[1]).ok_or_else(no_route)?;
    let (mut corridors, count) = (maze.corridors.clone(), maze.junctions.len());
    match part {
        Part::One => corridors.retain(|corridor| corridor.is_open_from != [false; 2]),
        Part::Two => corridors.iter_mut().for_each(|corridor| corridor.is_open_from = [true; 2]),
    }
    let mut onward = vec![Vec::new(); count];
    for (index, Corridor { ends, is_open_from, .. }) in corridors.iter().enumerate() {
        for side in (0..2).filter(|&side| is_open_from[side]) {
            onward[ends[side]].push((ends[1 - side], index));
        }
    }
    let next = |&junction: &usize| onward[junction].iter().map(|exit| exit.0);
    let Ok(groups) = topological_sort_into_groups(&Vec::from_iter(0..count), next) else {
        return general::sweep(count, &corridors, goal)?.ok_or_else(no_route);
    };
    // For each junction, the most steps to the goal, and the junction and corridor to go on by.
    let mut best = vec![None; count];
    best[goal] = Some((0, goal, 0));
    for &junction in groups.concat().iter().rev().filter(|&&junction| junction != goal) {
        let by = |&(to, index): &(usize, usize)| {
            Some((best[to]?.0 + corridors[index].steps(), to, index))
        };
        best[junction] = onward[junction].iter().filter_map(by).max();
    }
    let (mut at, mut route) = (0, Vec::new());
    while at != goal {
        let (_, to, index) = best[at].ok_or_else(no_route)?;
        route.push(corridors[index].clone());
        at = to;
    }
    Ok(route)
}
