//! A lattice of three to six junctions each way, with slopes on every side of each. Its corridors
//! start straight and are pushed sideways into whatever room there is.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::general::{MAX_FRONT, MAX_PATTERNS};
use super::{Maze, WALL, parse};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::square;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(141).max(19) | 1;
    let is_plain = |text: &str| parse(text).is_ok_and(|maze| has_plain_corridors(&maze));
    first_solvable(|| maze(rng, side), is_plain)
}

fn maze(rng: &mut Rng, side: usize) -> String {
    let (count, rooms) = ((side as i32 / 12 + 1).clamp(3, 6), side as i32 / 2);
    let [xs, ys] = [(); 2].map(|()| {
        let pitch = rooms / count;
        let line = |index| 2 * (index * rooms / count + rng.range(pitch / 3..=pitch * 2 / 3)) + 1;
        let mut lines: Vec<i32> = (0..count).map(line).collect();
        lines[count as usize - 1] = lines[count as usize - 1].max(lines[count as usize - 2] + 4);
        lines
    });
    let (last, end) = (count as usize - 1, side as i32 - 1);
    let mut maze = Grid::from_fn(side, side, |Point { x, y }| {
        let is_inside = (xs[0]..=xs[last]).contains(&x) && (ys[0]..=ys[last]).contains(&y);
        let is_way_in = (x == 1 && y <= 1) || (y == 1 && (1..=xs[0]).contains(&x));
        let is_way_out =
            (x == end - 1 && y >= end - 1) || (y == end - 1 && (xs[last]..end).contains(&x));
        let is_link = (x == xs[0] && (1..ys[0]).contains(&y))
            || (x == xs[last] && (ys[last]..end).contains(&y));
        let is_lattice = is_inside && (xs.contains(&x) || ys.contains(&y));
        if is_way_in || is_way_out || is_link || is_lattice { '.' } else { '#' }
    });
    for junction in xs.iter().flat_map(|&x| ys.iter().map(move |&y| Point::new(x, y))) {
        let ways =
            Direction::ALL.into_iter().filter(|&way| maze[junction + way] != '#').collect_vec();
        for &way in ways.iter().filter(|&&way| ways.len() > 2 && (junction + way).y % end != 0) {
            maze[junction + way] = ['>', 'v'][way as usize % 2];
        }
    }
    for _ in 0..8 * side * side {
        let door = Point::new(rng.range(1..=end - 1), rng.range(1..=end - 1));
        if (door.x + door.y) % 2 == 1 && maze[door] == '.' {
            let along = Point::new(1 - door.x % 2, door.x % 2);
            let aside = Point::new(along.y, along.x) * rng.pick(&[-1, 1]);
            let far = door + aside * 2;
            if [far - along, far + along].iter().all(|&room| maze.get(room) == Some(&'#')) {
                maze[door] = '#';
                let (left, right) = (far - along, far + along);
                for cell in [left - aside, left, far, right, right - aside] {
                    maze[cell] = '.';
                }
            }
        }
    }
    maze.to_string()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = square(promises, input, "#.^>v<")?;
    let maze = parse(input)?;
    let (map, [start, goal]) = (&maze.map.grid(), maze.gaps.map(|gap| maze.map.point(gap)));
    let is_walled = map.iter().all(|(at, &cell)| match at == start || at == goal {
        true => cell == b'.',
        false => cell == WALL || map.neighbours(at).count() == 4,
    });
    promises.always(is_walled, "the only gaps in the forest around the map are the two paths")?;
    let in_corners =
        start == Point::new(1, 0) && goal + (2, 1) == Point::new(width as i32, height as i32);
    promises
        .usually(in_corners, "the gaps are next to the top left and the bottom right corner")?;
    let mut trail = map.points().filter(|&at| is_open(map, at) && at != start && at != goal);
    promises.usually(
        trail.all(|at| is_on_trail(map, at)),
        "corridors are one cell wide, have no dead end, and slope right or down at each junction",
    )?;
    let promise =
        "corridors run downhill, have a plain path in them, and never join the same two ends";
    promises.usually(has_plain_corridors(&maze), promise)
}

fn is_open(map: &Grid<u8>, at: Point) -> bool {
    map.get(at).is_some_and(|&cell| cell != WALL)
}

fn is_on_trail(map: &Grid<u8>, at: Point) -> bool {
    let ways = |at: Point| map.neighbours(at).filter(|&next| is_open(map, next)).count();
    let is_junction = |at: Point| is_open(map, at) && ways(at) > 2;
    let junction = Direction::ALL.into_iter().find(|&way| is_junction(at + way));
    let wanted = junction.map_or(b'.', |way| b">v"[way as usize % 2]);
    let is_wide = [(1, 0), (0, 1), (1, 1)].into_iter().all(|offset| is_open(map, at + offset));
    map[at] == wanted && !is_wide && (ways(at) == 2 || (is_junction(at) && wanted == b'.'))
}

fn has_plain_corridors(Maze { gaps, junctions, corridors, .. }: &Maze) -> bool {
    let is_plain = corridors.iter().all(|corridor| {
        let is_outer = corridor.ends.iter().any(|&end| gaps.contains(&junctions[end]));
        corridor.is_open_from != [false; 2] && corridor.steps() >= if is_outer { 3 } else { 4 }
    });
    is_plain && corridors.iter().map(|corridor| corridor.ends).all_unique()
}

fn notes() -> String {
    format!(
        "Slopes may point any way, and corridors may be wide. A maze with no route is an error. At \
         most {MAX_FRONT} junctions may be abreast, and {MAX_PATTERNS} partial routes are tried."
    )
}
