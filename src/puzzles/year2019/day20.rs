//! Donut maze: the way through a maze with portals, flat and with levels.
//!
//! The search goes from portal to portal. A route that passes two levels by the same portal down and
//! the same portal back up can leave out what lies between, which bounds how deep the best one goes.

mod cases;
mod fast;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};
use pathfinding::prelude::dijkstra;

use super::plane::{OPEN, flood};
use crate::puzzles::common::bordered::Bordered;
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::maps::{MAX_CELLS, WALL};

const MAX_STEPS: usize = 30_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2019, 20, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

struct Portal {
    label: [u8; 2],
    cell: Point,
    /// Where the label is from the cell.
    way: Direction,
    is_inner: bool,
    /// The other portal of this label.
    twin: Option<usize>,
}

/// For each portal, those that can be walked to and the steps to each.
type Walks = Vec<Vec<(usize, usize)>>;

struct Maze {
    map: Bordered,
    portals: Vec<Portal>,
    start: usize,
    end: usize,
}

fn parse(input: &str) -> Result<Maze> {
    let is_known = |byte: u8| matches!(byte, b'#' | b'.' | b' ' | b'A'..=b'Z');
    let rows: Vec<_> = input.lines().map(str::trim_end).collect();
    if let Some(row) = rows.iter().find(|row| !row.bytes().fold(true, |all, it| all & is_known(it)))
    {
        let stray = row.trim_start_matches(|it| u8::try_from(it).is_ok_and(is_known));
        let stray = &stray[..stray.ceil_char_boundary(1)];
        return Err(Error::at(stray, "expected `#`, `.`, a space or a capital letter"));
    }
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    if width.saturating_mul(rows.len()) > MAX_CELLS {
        return Err(Error::new(format!("the maze is past the limit of {MAX_CELLS} cells")));
    }
    let mut grid = Grid::filled(width, rows.len(), b' ');
    for (cells, row) in grid.cells_mut().chunks_mut(width.max(1)).zip(&rows) {
        cells[..row.len()].copy_from_slice(row.as_bytes());
    }
    let (portals, map) = (portals(&grid, &rows)?, Bordered::new(&grid, WALL));
    let find = |name: &str| {
        let portal = portals.iter().position(|portal| portal.label == name.as_bytes());
        portal.ok_or_else(|| Error::new(format!("there is no `{name}`")))
    };
    Ok(Maze { start: find("AA")?, end: find("ZZ")?, map, portals })
}

fn portals(grid: &Grid<u8>, rows: &[&str]) -> Result<Vec<Portal>> {
    let (mut low, mut high) = (Point::new(i32::MAX, i32::MAX), Point::ORIGIN);
    // The cells beside a letter are few, so only they are tried.
    let mut beside = Vec::new();
    for (y, row) in (0..).zip(grid.rows()) {
        let is_maze = |&cell: &u8| cell == WALL || cell == OPEN;
        if let (Some(first), Some(last)) =
            (row.iter().position(is_maze), row.iter().rposition(is_maze))
        {
            (low.x, low.y) = (low.x.min(first as i32), low.y.min(y));
            (high.x, high.y) = (high.x.max(last as i32), y);
        }
        for (x, _) in (0..).zip(row).filter(|(_, cell)| cell.is_ascii_uppercase()) {
            let around =
                Point::new(x, y).neighbours().into_iter().filter(|&at| grid.get(at) == Some(&OPEN));
            beside.extend(around.map(|at| at.y as usize * grid.width() + at.x as usize));
        }
    }
    beside.sort_unstable();
    beside.dedup();
    let letter = |at| grid.get(at).copied().filter(u8::is_ascii_uppercase);
    let mut portals: Vec<Portal> = Vec::new();
    for index in beside {
        let cell = Point::new((index % grid.width()) as i32, (index / grid.width()) as i32);
        for way in Direction::ALL {
            let (near, far) = (cell + way, cell + way + way);
            let Some(label) = letter(near).and_then(|it| Some([it, letter(far)?])) else {
                continue;
            };
            let label = if near < far { label } else { [label[1], label[0]] };
            let twin = portals.iter().position(|portal| portal.label == label);
            if let Some(twin) = twin
                && (portals[twin].twin.is_some() || matches!(&label, b"AA" | b"ZZ"))
            {
                let source = &rows[near.y as usize][near.x as usize..];
                return Err(Error::at(source, format!("one `{}` too many", label.escape_ascii())));
            } else if let Some(twin) = twin {
                portals[twin].twin = Some(portals.len());
            }
            let is_inner = (low.x..=high.x).contains(&near.x) && (low.y..=high.y).contains(&near.y);
            portals.push(Portal { label, cell, way, is_inner, twin });
        }
    }
    Ok(portals)
}

fn part1(maze: &Maze) -> Result<usize> {
    route(maze, &walks(maze)?, None)
}

fn part2(maze: &Maze) -> Result<usize> {
    route(maze, &walks(maze)?, Some(depth_bound(maze)))
}

fn depth_bound(maze: &Maze) -> usize {
    let inner = maze.portals.iter().filter(|portal| portal.is_inner).count();
    inner * (maze.portals.len() - inner)
}

fn walks(Maze { map, portals, .. }: &Maze) -> Result<Walks> {
    let (mut cells, mut budget) = (map.cells.clone(), Budget::new(MAX_STEPS, "steps"));
    // Portals are in reading order, and a cell may have several.
    let places: Vec<_> = portals.iter().map(|portal| map.index(portal.cell)).collect();
    let (mut has_portal, mut walks) = (vec![false; cells.len()], vec![Vec::new(); places.len()]);
    places.iter().for_each(|&at| has_portal[at] = true);
    for (&place, walks) in places.iter().zip(&mut walks) {
        let reached = flood(map, &mut cells, place);
        budget.spend(reached.len())?;
        for (at, steps) in reached.into_iter().filter(|&(at, _)| has_portal[at]) {
            let here =
                places.partition_point(|&it| it < at)..places.partition_point(|&it| it <= at);
            walks.extend(here.map(|to| (to, steps)));
        }
    }
    Ok(walks)
}

/// The portal and the level after a walk and the jump at its end, and the steps of both.
fn jump(
    Maze { portals, .. }: &Maze,
    (to, steps): (usize, usize),
    level: usize,
    max_level: Option<usize>,
) -> Option<((usize, usize), usize)> {
    let Some(twin) = portals[to].twin else { return Some(((to, level), steps)) };
    let level = match max_level {
        None => 0,
        Some(max) if portals[to].is_inner => (level < max).then_some(level + 1)?,
        Some(_) => level.checked_sub(1)?,
    };
    Some(((twin, level), steps + 1))
}

/// The steps of the best route. Without a `max_level` the maze is flat.
fn route(maze: &Maze, walks: &Walks, max_level: Option<usize>) -> Result<usize> {
    let mut budget = Budget::new(MAX_STEPS, "steps");
    let onward = |&(from, level): &(usize, usize)| {
        let walks =
            if budget.spend(8 + walks[from].len()).is_ok() { &walks[from][..] } else { &[] };
        walks.iter().filter_map(move |&walk| jump(maze, walk, level, max_level))
    };
    let best = dijkstra(&(maze.start, 0), onward, |&state| state == (maze.end, 0));
    budget.spend(0)?;
    Ok(best.ok_or_else(|| Error::new("there is no route from `AA` to `ZZ`"))?.1)
}
