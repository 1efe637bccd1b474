//! A ring cut into sectors, each a maze of its own. Most have just one portal on each edge, so a
//! route must go deep to come out on the right level.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};
use advent_runner::{Cases, Part, Promises, Result};

use super::{MAX_STEPS, Maze, depth_bound, parse, route, walks};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::maps::MAX_CELLS;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let thickness = scale.side(14).min(100) as i32 + rng.range(0..=1);
    let hole = scale.side(25).clamp(3, 200) as i32 + rng.range(0..=1);
    // With two pairs, no best route leaves level 0.
    let pairs = scale.side(27).clamp(rng.range(3..=4), 100);
    let is_fit = |maze: Maze| {
        let Ok(walks) = walks(&maze) else { return false };
        let best = |max_level| route(&maze, &walks, Some(max_level)).ok();
        has_four_sides(&maze)
            && best(pairs.min(25)).is_some_and(|steps| {
                best((pairs / 4).clamp(1, 6) - 1) != Some(steps)
                    && best(depth_bound(&maze)) == Some(steps)
            })
    };
    first_solvable(|| ring(rng, thickness, hole, pairs), |input| parse(input).is_ok_and(is_fit))
}

/// `thickness` and `hole` count rooms, which are the cells at every second column and row.
fn ring(rng: &mut Rng, thickness: i32, hole: i32, pairs: usize) -> String {
    let (near, side) = (2 * thickness + 1, (4 * thickness + 2 * hole + 5) as usize);
    let (far, last) = (near + 2 * hole + 2, side as i32 - 3);
    let within = |at: Point, low, high| at.x.min(at.y) >= low && at.x.max(at.y) <= high;
    let mut grid = Grid::from_fn(side, side, |at| {
        if within(at, 2, last) && !within(at, near + 2, far - 2) { '#' } else { ' ' }
    });
    // The rooms around the hole, clockwise, each with its way outward. Labels in the hole would
    // touch if they stood by its corners.
    let (mut rim, mut sites, mut spare, mut at) = (vec![], vec![], vec![], Point::new(near, near));
    for way in Direction::ALL {
        for index in 0..=hole {
            if (2..hole).contains(&index) { &mut sites } else { &mut spare }.push(rim.len());
            rim.push((at, way.turn_left()));
            at += way.offset() * 2;
        }
    }
    rng.shuffle(&mut sites);
    rng.shuffle(&mut spare);
    sites.truncate(pairs);
    let (mut sectors, mut sector) = (Grid::filled(side, side, 0), 0);
    for (index, &(room, _)) in rim.iter().enumerate() {
        sector +=
            usize::from(sites.contains(&index) && rng.chance(if pairs < 9 { 60 } else { 88 }));
        sectors[room] = sector;
    }
    let sector = |at: Point| sectors[(at.x.clamp(near, far), at.y.clamp(near, far))];
    for &(room, _) in &rim {
        let mut trail = if grid[room] == '#' { vec![room] } else { Vec::new() };
        while let Some(&at) = trail.last() {
            grid[at] = '.';
            let mut steps = Direction::ALL.map(Direction::offset).to_vec();
            steps.retain(|&it| grid[at + it * 2] == '#' && sector(at + it * 2) == sector(at));
            if steps.is_empty() {
                trail.pop();
            } else {
                let step = rng.pick(&steps);
                grid[at + step] = '.';
                trail.push(at + step * 2);
            }
        }
    }
    let mut open = |site: usize, is_inner: bool, label: [char; 2]| {
        let (room, out) = (rim[site].0, rim[site].1.offset());
        let (cell, step) =
            if is_inner { (room - out, -out) } else { (room + out * (near - 2), out) };
        let (near, far) = (cell + step, cell + step * 2);
        (grid[cell], grid[near.min(far)], grid[near.max(far)]) = ('.', label[0], label[1]);
    };
    open(spare[0], false, ['A', 'A']);
    open(spare[1], false, ['Z', 'Z']);
    let (mut partners, mut labels) = (sites.clone(), Vec::new());
    rng.shuffle(&mut partners);
    for first in 'A'..='Z' {
        labels.extend(('A'..first).map(|second| [first, second]));
    }
    rng.shuffle(&mut labels);
    let mut first = labels[0];
    for (index, mut label) in labels.into_iter().take(sites.len()).enumerate() {
        rng.shuffle(&mut label);
        // Small mazes get the labels that are easy to confuse: a mirrored one and a doubled letter.
        match index {
            0 => first = label,
            1 if pairs < 9 => label = [first[1], first[0]],
            2 if pairs < 9 => label = [first[0].clamp('B', 'Y'); 2],
            _ => {}
        }
        open(sites[index], true, label);
        open(partners[index], false, label);
    }
    grid.to_string()
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let maze = parse(input)?;
    let Maze { portals, start, end, .. } = &maze;
    let letters = input.bytes().filter(u8::is_ascii_uppercase).count();
    promises.always(letters == 2 * portals.len(), "each letter is part of one label")?;
    for (index, portal) in portals.iter().enumerate() {
        let is_usual = match portal.twin {
            Some(twin) => portals[twin].is_inner != portal.is_inner,
            None => [start, end].contains(&&index) && !portal.is_inner,
        };
        promises.always(is_usual, "`AA` and `ZZ` are outside, and other labels on both edges")?;
    }
    let is_usual = has_four_sides(&maze) && is_ring(input, &maze);
    promises
        .usually(is_usual, "the maze is a ring, open only at its labels, with some on each side")?;
    let walks = walks(&maze)?;
    let best = |max_level| route(&maze, &walks, Some(max_level)).ok();
    let is_shallow =
        promises.part() == Part::One || best(portals.len() / 2 - 1) == best(depth_bound(&maze));
    promises.usually(is_shallow, "a best route is no more levels deep than there are pairs")
}

/// Whether each side has an outer label, which makes the margin two cells wide all round.
fn has_four_sides(maze: &Maze) -> bool {
    let has_label = |way| maze.portals.iter().any(|it| !it.is_inner && it.way == way);
    Direction::ALL.into_iter().all(has_label)
}

fn is_ring(input: &str, maze: &Maze) -> bool {
    let rows: Vec<_> = input.lines().map(str::as_bytes).collect();
    let cell = |at: Point| rows.get(at.y as usize).and_then(|row| row.get(at.x as usize));
    let is_maze = |at: Point| matches!(cell(at), Some(b'#' | b'.'));
    let (mut width, mut thickness, height) = (0, 0, rows.len() as i32 - 4);
    while is_maze(Point::new(2 + width, 2)) {
        width += 1;
    }
    while is_maze(Point::new(2 + thickness, 2 + thickness)) {
        thickness += 1;
    }
    let (mut is_ring, mut openings) = (2 * thickness < width.min(height), 0);
    for (y, row) in (0..).zip(&rows) {
        for x in 0..(row.len() as i32).max(width + 4) {
            let depth = (x - 2).min(y - 2).min(width + 1 - x).min(height + 1 - y);
            is_ring &= is_maze(Point::new(x, y)) == (0..thickness).contains(&depth);
            let is_edge = depth == 0 || depth == thickness - 1;
            openings += usize::from(is_edge && cell(Point::new(x, y)) == Some(&b'.'));
        }
    }
    is_ring && openings == maze.portals.len()
}

fn notes() -> String {
    format!(
        "A label that stands only once leads nowhere, and one that stands three times is an error. \
         Routes may go to any depth, and a maze with no route is an error. It has at most \
         {MAX_CELLS} cells, and each search takes at most {MAX_STEPS} steps."
    )
}
