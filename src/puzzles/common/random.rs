//! Random things that several generators need.

use std::ops::RangeInclusive;

use advent_runner::toolkit::{Direction, Grid, Point, Rng};

use crate::puzzles::common::generate::word;

pub const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

/// `length` characters, each one of the ASCII `symbols`.
pub fn random_word(rng: &mut Rng, symbols: &str, length: usize) -> String {
    (0..length).map(|_| char::from(rng.pick(symbols.as_bytes()))).collect()
}

/// The same, of a random length.
pub fn spell(rng: &mut Rng, lengths: RangeInclusive<usize>, symbols: &str) -> String {
    let length = rng.range(lengths);
    random_word(rng, symbols, length)
}

/// Different lower-case names, of `length` letters or as many more as it takes.
pub fn names(rng: &mut Rng, count: usize, length: u32) -> Vec<String> {
    let length = length.max(count.ilog(26) + 1);
    let mut numbers: Vec<usize> = (0..26_usize.pow(length)).collect();
    rng.shuffle(&mut numbers);
    numbers[..count].iter().map(|&number| word(number, length, b'a')).collect()
}

/// The steps of a winding loop that never touches itself, each with the point that it leaves. It is
/// the outline of a branching shape of cells, so it stays within `0..=width` and `0..=height`.
pub fn outline(rng: &mut Rng, width: usize, height: usize) -> Vec<(Point, Direction)> {
    const RING: [(i32, i32); 8] =
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
    let mut shape = Grid::filled(width, height, false);
    let mut edge = vec![Point::new(width as i32 / 2, height as i32 / 2)];
    let mut is_first = true;
    let filled = |shape: &Grid<bool>, at: Point| shape.get(at) == Some(&true);
    while !edge.is_empty() {
        let cell = edge.swap_remove(rng.range(edge.len().saturating_sub(8)..=edge.len() - 1));
        let ring = RING.map(|offset| filled(&shape, cell + offset));
        // A cell that touches the shape in two places would close a hole.
        let touches = (0..8).filter(|&index| ring[index] && !ring[(index + 1) % 8]).count();
        let thickens = (0..4).any(|side| ring[2 * side] && ring[(2 * side + 2) % 8]);
        if is_first || (!shape[cell] && touches == 1 && (!thickens || rng.chance(12))) {
            (shape[cell], is_first) = (true, false);
            edge.extend(shape.neighbours(cell));
        }
    }

    // Walking clockwise, these are the cells ahead on the right of each heading.
    const AHEAD: [(i32, i32); 4] = [(0, 0), (-1, 0), (-1, -1), (0, -1)];
    let start = shape.find(|&cell| cell).unwrap_or_default();
    let (mut at, mut way, mut steps) = (start, Direction::Right, Vec::new());
    while steps.is_empty() || at != start {
        steps.push((at, way));
        at += way;
        if filled(&shape, at + AHEAD[way.turn_left() as usize]) {
            way = way.turn_left();
        } else if !filled(&shape, at + AHEAD[way as usize]) {
            way = way.turn_right();
        }
    }
    steps
}
