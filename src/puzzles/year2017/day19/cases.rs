//! A random walk on every second row and column, which crosses itself but never touches itself.

use advent_runner::toolkit::{Direction, Grid, Point, Rng, Scale};
use advent_runner::{Cases, Promises, Result};

use super::{parse, path};
use crate::puzzles::common::promises::rectangle;
use crate::puzzles::common::random::ALPHABET;
use crate::puzzles::common::shrink::bite;

pub const ALL: Cases = Cases::new(generate, check).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let side = scale.side(100).max(rng.range(3..=5));
    let corners = loop {
        let corners = wander(rng, side);
        // The last stretch is level, so that a space follows its end.
        if corners.len() > 2 {
            break corners[..(corners.len() - 1) | 1].to_vec();
        }
    };
    let mut grid = Grid::filled(2 * side + 1, 2 * side, ' ');
    let (mut at, mut plain) = (Point::new(2 * corners[0].x + 1, 0), Vec::new());
    for &corner in &corners[1..] {
        let end = corner * 2 + (1, 1);
        let step = (end - at).signum();
        while at != end {
            if grid[at] == ' ' || grid[at] != '+' && rng.chance(50) {
                grid[at] = if step.x == 0 { '|' } else { '-' };
            }
            plain.extend((at.y > 0 && (at.x + at.y) % 2 == 1).then_some(at));
            at += step;
        }
        grid[at] = '+';
    }
    let mut letters: Vec<char> = ('A'..='Z').collect();
    rng.shuffle(&mut letters);
    rng.shuffle(&mut plain);
    for (&at, letter) in [at].iter().chain(&plain).zip(&letters[..side.min(10)]) {
        grid[at] = *letter;
    }
    let drawing = grid.to_string();
    drawing[..drawing.trim_end().len().next_multiple_of(2 * side + 2)].into()
}

/// The ends of stretches that are upright and level by turns. A dead end is backed out of.
fn wander(rng: &mut Rng, side: usize) -> Vec<Point> {
    // Whether an upright stretch has a point, and whether a level one has.
    let mut taken = [Grid::filled(side, side, false), Grid::filled(side, side, false)];
    let (mut corners, mut best) = (vec![Point::new(rng.range(0..=side as i32 - 1), 0)], Vec::new());
    let set = |taken: &mut Grid<bool>, from: Point, to: Point, value| {
        (0..=from.manhattan(to) as i32)
            .for_each(|n| taken[from + (to - from).signum() * n] = value);
    };
    for _ in 0..2 * side * side {
        let (from, axis) = (corners[corners.len() - 1], (corners.len() - 1) % 2);
        let mut stops = Vec::new();
        for way in [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]][axis] {
            let (mut at, enough) = (from + way, stops.len() + bite(rng, 16));
            while taken[axis].get(at) == Some(&false) && stops.len() < enough {
                stops.extend((!taken[1 - axis][at]).then_some(at));
                at += way;
            }
        }
        if !stops.is_empty() {
            corners.push(rng.pick(&stops));
            set(&mut taken[axis], from, corners[corners.len() - 1], true);
            continue;
        }
        if corners.len() > best.len() + best.len() / 32 {
            best.clone_from(&corners);
        }
        for _ in 0..bite(rng, 16).min(corners.len() - 1) {
            let last = corners.len() - 1;
            set(&mut taken[(last - 1) % 2], corners[last - 1], corners[last], false);
            corners.pop();
        }
    }
    if best.len() > corners.len() { best } else { corners }
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (width, height) = rectangle(promises, input, &format!(" |-+{}", ALPHABET.to_uppercase()))?;
    let diagram = parse(input)?;
    let path = path(&diagram)?;
    let mut grid = Grid::from_fn(width, height, |at| diagram.mark(at));
    let mut from = diagram.start + Direction::Up;
    for (index, &at) in path.iter().enumerate() {
        let (step, next) = (at - from, path.get(index + 1));
        let touching = at.neighbours().iter().filter(|&&it| diagram.mark(it) != b' ').count();
        let (is_straight, line) =
            (next == Some(&(at + step)), if step.x == 0 { b'|' } else { b'-' });
        let fits = match diagram.mark(at) {
            mark if index == 0 => mark == b'|' && is_straight,
            b'+' => next.is_some() && !is_straight && touching == 2,
            b'|' | b'-' if touching == 4 => true,
            mark @ (b'|' | b'-') => mark == line && is_straight && touching == 2,
            _ if next.is_none() => grid.contains(at + step),
            _ => is_straight && touching.is_multiple_of(2),
        };
        let property = "the path turns just at each `+`, touches itself only to cross, and ends at \
                        a letter before a space";
        promises.usually(fits, property)?;
        (grid[at], from) = (b' ', at);
    }
    promises.always(grid.cells().iter().all(|&mark| mark == b' '), "every mark is on the path")?;
    let has_margins = input.lines().all(|row| row.starts_with(' ') && row.ends_with(' '));
    promises.usually(has_margins, "each line starts and ends with a space")
}

fn notes() -> String {
    "Lines need not be padded, and the path may turn on any mark. With marks on both sides it \
     turns away from a line that only runs alongside, and otherwise that is an error, as is a path \
     that never ends."
        .into()
}
