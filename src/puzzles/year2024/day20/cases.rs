//! One corridor that fills the map: the outline of a maze's passages, cut open.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::fast::track;
use super::{UNREACHED, steps_from};
use crate::puzzles::common::maps::{MAX_CELLS, WALL, is_walled, parse_maze};
use crate::puzzles::common::promises::square;
use crate::puzzles::common::terrain::maze;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    // Four rooms a side make a track long enough for cheats that save a hundred steps.
    let rooms = scale.side(35).max(4);
    let maze = maze(rng, rooms, rooms);
    let is_passage = |x: i32, y: i32| maze.get(Point::new(x, y)) == Some(&b'.');
    let mut map = Grid::filled(4 * rooms + 1, 4 * rooms + 1, '#');
    let spine = Grid::from_fn(map.width(), map.height(), |Point { x, y }| {
        x * y % 2 == 0 && is_passage(x / 2, y / 2) && is_passage((x + 1) / 2, (y + 1) / 2)
    });
    let is_outline = |at: Point| !spine[at] && spine.around(at).any(|near| spine[near]);

    let (mut track, mut next) = (Vec::new(), Some(Point::new(1, 1)));
    while let Some(at) = next {
        map[at] = '.';
        track.push(at);
        next = map.neighbours(at).find(|&next| map[next] == '#' && is_outline(next));
    }
    let turn = 2 * rng.range(0..=track.len() / 2 - 1);
    let length = track.len() - 2 * rng.range(2..=track.len() / 50 + 2);
    track.rotate_left(turn);
    track[length..].iter().for_each(|&at| map[at] = '#');
    map[track[0]] = 'S';
    map[track[length]] = 'E';
    map.to_string()
}

/// A walled track that is one corridor. The parts refuse one with no route.
fn check(input: &str, promises: &Promises) -> Result<()> {
    square(promises, input, "#.SE")?;
    let maze = parse_maze(input)?;
    promises.always(is_walled(&maze), "a wall surrounds the track")?;
    let steps = steps_from(&maze, b'S');
    let is_reached = |&at: &usize| steps[at] != UNREACHED;
    let reached = (0..steps.len()).filter(is_reached);
    // Cells with no loop among them have one link fewer than their number.
    let ends = reached.clone().flat_map(|at| maze.neighbours(at)).filter(is_reached).count();
    promises.always(ends / 2 < reached.count(), "there is only one route")?;
    let open = maze.cells.iter().filter(|&&cell| cell != WALL).count();
    let is_corridor = track(&maze).is_some_and(|track| track.len() == open);
    promises.usually(is_corridor, "every open cell is on the route")
}

/// Keeps a stretch of the track, in the least square that holds it.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let maze = parse_maze(input).ok()?;
    let track = track(&maze).filter(|track| track.len() > 2)?;
    // The second length is about the least that leaves a hundred steps to save.
    let lengths =
        [rng.range(2..=track.len()), rng.range(103..=130), track.len() - rng.range(1..=3)];
    let length = rng.pick(&lengths).clamp(2, track.len() - 1);
    let start = rng.range(0..=track.len() - length);
    let cells = track[start..][..length].iter().map(|&at| maze.point(at)).collect_vec();
    let (left, right) = cells.iter().map(|at| at.x).minmax().into_option()?;
    let (top, bottom) = cells.iter().map(|at| at.y).minmax().into_option()?;
    let (side, corner) =
        ((right - left).max(bottom - top) as usize + 3, Point::new(left - 1, top - 1));
    let mut map = Grid::filled(side, side, '#');
    cells.iter().for_each(|&at| map[at - corner] = '.');
    (map[cells[0] - corner], map[cells[length - 1] - corner]) = ('S', 'E');
    Some(map.to_string())
}

fn notes() -> String {
    format!(
        "The parameter `saving` is 100; the example's counts use 50 or less. The track may fork \
         and have loops. The edge of a map that has no wall acts as one. A map has at most \
         {MAX_CELLS} cells."
    )
}
