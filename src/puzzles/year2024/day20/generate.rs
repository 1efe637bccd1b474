//! One corridor that fills the map: the outline of a maze's passages, cut open.

use advent_runner::toolkit::{Grid, Point, Rng, Scale};

use crate::puzzles::common::terrain::maze;

pub fn input(rng: &mut Rng, scale: Scale) -> String {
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
