//! A winding loop among stray pipes, with `S` anywhere on it but at the edge.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::parse;
use crate::puzzles::common::promises::rectangle;
use crate::puzzles::common::random::outline;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(140).max(8);
    let mut maze = Grid::from_fn(side, side, |_| rng.pick(b"|-LJ7F."));
    let margin = side / 16;
    let span = side - 1 - 2 * margin;
    let steps = if side < 30 { stretched(rng, span) } else { outline(rng, span, span) };
    let corner = (margin as i32, margin as i32);
    let inner = steps.iter().map(|step| step.0);
    let inner = inner.filter(|&at| maze.neighbours(at + corner).count() == 4).collect_vec();
    let start = rng.pick(&inner);
    for way in Direction::ALL {
        // No stray pipe may point at `S`. The loop is drawn over these.
        if let Some(cell) = maze.get_mut(start + corner + way) {
            *cell = rng.pick(&[b'.', b"|-"[way as usize % 2]]);
        }
    }
    for (&(_, from), &(at, to)) in steps.iter().circular_tuple_windows() {
        maze[at + corner] = b"-7.JL|J..F-LF.7|"[from as usize * 4 + to as usize];
    }
    maze[start + corner] = b'S';
    maze.render(|&cell| cell.into())
}

/// A loop within `0..=span`, with some rows and columns doubled so that a small one encloses cells.
fn stretched(rng: &mut Rng, span: usize) -> Vec<(Point, Direction)> {
    let count = span * 2 / 3;
    let [xs, ys] = [(); 2].map(|()| {
        // One cell is spare, so that part of the loop is away from the edge.
        let mut widths =
            (0..count).map(|cell| 1 + i32::from(cell + count + 1 < span)).collect_vec();
        rng.shuffle(&mut widths);
        (0..=count).map(|line| widths[..line].iter().sum()).collect_vec()
    });
    let place = |at: Point| Point::new(xs[at.x as usize], ys[at.y as usize]);
    let steps = outline(rng, count, count).into_iter().flat_map(|(at, way)| {
        let (from, to) = (place(at), place(at + way));
        (0..from.manhattan(to) as i32).map(move |step| (from + way.offset() * step, way))
    });
    steps.collect()
}

/// The solver refuses a maze with no loop.
fn check(input: &str, promises: &Promises) -> Result<()> {
    rectangle(promises, input, "|-LJ7F.S")?;
    let maze = parse(input)?.grid();
    let start = maze.find(|&cell| cell == b'S').unwrap_or_default();
    let ways = Direction::ALL.into_iter().zip([b"-J7", b"|LJ", b"-LF", b"|7F"]);
    let joined =
        ways.filter(|(way, pipes)| maze.get(start + *way).is_some_and(|cell| pipes.contains(cell)));
    promises.always(joined.count() == 2, "exactly two pipes point at `S`")?;
    promises.usually(maze.neighbours(start).count() == 4, "`S` is not on the edge")
}

fn notes() -> String {
    "Stray pipes may point at `S`, but exactly one loop must pass through it.".into()
}
