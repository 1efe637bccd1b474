//! Blizzard basin: the quickest way through a valley of moving blizzards.
//!
//! Blizzards never need moving: one is on a cell if it started as many steps back as minutes have
//! passed. So this is A* over places and minutes. Waiting in a doorway is safe, so the quickest round
//! trip is the quickest of each leg in turn.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Direction, Grid, Point};
use advent_runner::{Error, Part, Result, Solution, Solver};
use itertools::Itertools;
use pathfinding::prelude::astar;

pub fn solution() -> impl Solution {
    Solver::new(2022, 24, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

const MAX_STATES: usize = 30_000_000;

struct Valley {
    /// What is inside the walls at the start.
    floor: Grid<u8>,
    /// In the walls, just above and below the floor.
    entrance: Point,
    exit: Point,
}

fn parse(input: &str) -> Result<Valley> {
    let cell = |byte| matches!(byte, b'#' | b'.' | b'>' | b'<' | b'v' | b'^').then_some(byte);
    let map = Grid::parse(input, "`#`, `.` or an arrow", cell)?;
    let lines = input.trim_ascii().lines().map(str::trim_ascii).collect_vec();
    let (&[top, ref middle @ .., bottom], 3.., 3..) = (&lines[..], map.width(), map.height())
    else {
        return Err(Error::new("expected a valley with walls all round it"));
    };
    let door = |wall: &str, y| match wall.bytes().positions(|byte| byte != b'#').collect_vec()[..] {
        [x] if wall[x..].starts_with('.') && (1..wall.len() - 1).contains(&x) => {
            Ok(Point::new(x as i32 - 1, y))
        }
        _ => Err(Error::at(wall, "expected a wall with one gap, not in a corner")),
    };
    let (entrance, exit) = (door(top, -1)?, door(bottom, middle.len() as i32)?);
    let is_walled = |row: &str| row.match_indices('#').map(|(x, _)| x).eq([0, row.len() - 1]);
    if let Some(row) = middle.iter().find(|row| !is_walled(row)) {
        return Err(Error::at(row, "expected a `#` at each end of the row and none between"));
    }
    let floor = Grid::from_rows(middle.iter().map(|&row| (row, row[1..row.len() - 1].into())))?;
    Ok(Valley { floor, entrance, exit })
}

impl Valley {
    /// The number of minutes after which all blizzards are back where they began.
    fn period(&self) -> usize {
        num_integer::lcm(self.floor.width(), self.floor.height())
    }

    fn legs(&self, part: Part) -> impl Iterator<Item = [Point; 2]> {
        let (there, back) = ([self.entrance, self.exit], [self.exit, self.entrance]);
        [there, back, there].into_iter().take(if part == Part::One { 1 } else { 3 })
    }

    /// The headings of the blizzards that are on a cell of the floor at a minute.
    fn blizzards(&self, at: Point, minute: usize) -> impl Iterator<Item = Direction> {
        let (width, height) = (self.floor.width(), self.floor.height());
        let (across, along) = ((minute % width) as i32, (minute % height) as i32);
        Direction::ALL.into_iter().filter(move |way| {
            let x = (at.x - way.offset().x * across).rem_euclid(width as i32);
            let y = (at.y - way.offset().y * along).rem_euclid(height as i32);
            char::from(self.floor[(x, y)]) == way.arrow()
        })
    }

    fn is_safe(&self, at: Point, minute: usize) -> bool {
        let is_doorway = at == self.entrance || at == self.exit;
        is_doorway || (self.floor.contains(at) && self.blizzards(at, minute).next().is_none())
    }
}

fn no_way() -> Error {
    Error::new("there is no way through the valley")
}

fn too_far(limit: &str) -> Error {
    Error::new(format!("no way through the valley was found within the limit of {limit}"))
}

/// Where the expedition is at each minute of a quickest trip.
fn route(valley: &Valley, part: Part) -> Result<Vec<Point>> {
    let (period, mut route) = (valley.period(), vec![valley.entrance]);
    // Minutes are counted within the period, so there are finitely many states.
    let successors = |&(at, minute): &(Point, usize)| {
        let (steps, next) = (at.neighbours().into_iter().chain([at]), (minute + 1) % period);
        steps.filter(move |&step| valley.is_safe(step, next)).map(move |step| ((step, next), 1))
    };
    for [from, to] in valley.legs(part) {
        let (start, mut states) = ((from, (route.len() - 1) % period), 0);
        // Each step that is still to go is a state too.
        let is_over = |&(at, _): &(Point, usize)| {
            states += 1;
            at == to || states + at.manhattan(to) as usize > MAX_STATES
        };
        let (leg, _) =
            astar(&start, successors, |&(at, _)| at.manhattan(to), is_over).ok_or_else(no_way)?;
        route.extend(leg[1..].iter().map(|&(at, _)| at));
        if route.last() != Some(&to) {
            return Err(too_far(&format!("{MAX_STATES} states")));
        }
    }
    Ok(route)
}

fn part1(valley: &Valley) -> Result<usize> {
    Ok(route(valley, Part::One)?.len() - 1)
}

fn part2(valley: &Valley) -> Result<usize> {
    Ok(route(valley, Part::Two)?.len() - 1)
}
