//! A long walk: the longest route through a maze with no cell twice.
//!
//! The maze shrinks to junctions joined by corridors. Where the slopes leave no circuit, as in part
//! one of real inputs, the longest route follows from a topological order. Otherwise a sweep over
//! the corridors finds it without trying each route.

mod corridors;
mod front;
mod generate;
mod lengths;
mod packed;
mod picture;
mod promises;
mod sweep;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use pathfinding::prelude::topological_sort_into_groups;

use self::corridors::Trails;
use self::lengths::Lengths;

const WALL: u8 = b'#';

pub fn solution() -> impl Solution {
    Solver::new(2023, 23, parse)
        .part1(|maze: &Maze| most_steps(maze, Part::One))
        .part2(|maze: &Maze| most_steps(maze, Part::Two))
        .variant(Part::One, "packed", |maze: &Maze| packed::most_steps(maze, Part::One))
        .variant(Part::Two, "packed", |maze: &Maze| packed::most_steps(maze, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

struct Maze {
    map: Grid<u8>,
    start: Point,
    goal: Point,
    /// What both parts of the variant `packed` search, if the maze is small enough.
    lengths: Option<Lengths>,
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
    Ok(Maze { lengths: Lengths::new(&map, start, goal), map, start, goal })
}

/// The corridors of a longest route, in no particular order.
fn route(trails: &Trails) -> Result<Vec<usize>> {
    let mut exits = vec![Vec::new(); trails.junctions];
    for (index, corridor) in trails.corridors.iter().enumerate() {
        for side in (0..2).filter(|&side| corridor.is_open_from[side]) {
            exits[corridor.ends[side]].push((corridor.ends[1 - side], index));
        }
    }
    let junctions: Vec<usize> = (0..trails.junctions).collect();
    let onward = |&junction: &usize| exits[junction].iter().map(|exit| exit.0);
    let route = match (trails.goal, topological_sort_into_groups(&junctions, onward)) {
        (None, _) => None,
        (Some(goal), Ok(groups)) => downhill(trails, &exits, &groups.concat(), goal),
        (Some(goal), Err(_)) => sweep::route(trails, goal)?,
    };
    route.ok_or_else(|| Error::new("there is no route from the top gap to the bottom gap"))
}

fn downhill(
    trails: &Trails,
    exits: &[Vec<(usize, usize)>],
    order: &[usize],
    goal: usize,
) -> Option<Vec<usize>> {
    // For each junction, the most steps to the goal, and the junction and corridor to go on by.
    let mut best = vec![None; order.len()];
    best[goal] = Some((0, goal, 0));
    for &junction in order.iter().rev().filter(|&&junction| junction != goal) {
        let options = exits[junction].iter().filter_map(|&(next, corridor)| {
            Some((best[next]?.0 + trails.corridors[corridor].steps(), next, corridor))
        });
        best[junction] = options.max();
    }
    let (mut at, mut route) = (0, Vec::new());
    while at != goal {
        let (_, next, corridor) = best[at]?;
        route.push(corridor);
        at = next;
    }
    Some(route)
}

fn most_steps(maze: &Maze, part: Part) -> Result<usize> {
    let trails = Trails::new(maze, part);
    Ok(route(&trails)?.iter().map(|&corridor| trails.corridors[corridor].steps()).sum())
}
