//! Like a GIF for your yard: the game of life on a grid with edges.
//!
//! A cell is a byte and the grid has a dark border, so a step is the same few sums all along a row,
//! which the compiler does many cells at a time.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Param, Params, Part, Result, Solution, Solver};

const STEPS: Param<usize> = Param::new("steps", 100);
const MAX_UPDATES: usize = 10_000_000_000;
/// A narrow row takes as long as one of this many cells.
const LEAST_WIDTH: usize = 100;

pub fn solution() -> impl Solution {
    Solver::new(2015, 18, parse)
        .param(STEPS)
        .part1(part1)
        .part2(part2)
        .fast(fast::solver())
        .cases(cases::ALL)
        .picture(picture::draw)
}

/// 1 for on and 0 for off, within a border of one cell.
type Lights = Grid<u8>;

fn parse(input: &str) -> Result<Lights> {
    let grid = Grid::parse(input, "`#` or `.`", |byte| {
        matches!(byte, b'#' | b'.').then_some(u8::from(byte == b'#'))
    })?;
    let light = |at| grid.get(at).copied().unwrap_or(0);
    Ok(Grid::from_fn(grid.width() + 2, grid.height() + 2, |at| light(at - (1, 1))))
}

fn part1(lights: &Lights, params: &Params) -> Result<usize> {
    animate(lights, Part::One, params.get(&STEPS), &step, &mut |_| ())
}

fn part2(lights: &Lights, params: &Params) -> Result<usize> {
    animate(lights, Part::Two, params.get(&STEPS), &step, &mut |_| ())
}

/// Shows each state to `watch`, and counts the lights that are on in the last.
fn animate(
    start: &Lights,
    part: Part,
    steps: usize,
    step: &dyn Fn(&Lights, &mut Lights),
    watch: &mut dyn FnMut(&Lights),
) -> Result<usize> {
    let (right, bottom) = (start.width() - 2, start.height() - 2);
    if steps.saturating_mul(right.max(LEAST_WIDTH) * bottom) > MAX_UPDATES {
        return Err(Error::new(format!("the steps pass the limit of {MAX_UPDATES} cell updates")));
    }
    let (mut lights, mut next) = (start.clone(), start.clone());
    for done in 0..=steps {
        if done > 0 {
            step(&lights, &mut next);
            std::mem::swap(&mut lights, &mut next);
        }
        if part == Part::Two {
            for corner in [(1, 1), (right, 1), (1, bottom), (right, bottom)] {
                lights[corner] = 1;
            }
        }
        watch(&lights);
    }
    Ok(lights.cells().iter().map(|&light| usize::from(light)).sum())
}

fn step(lights: &Lights, next: &mut Lights) {
    let (width, cells) = (lights.width(), lights.cells());
    for y in 1..lights.height() - 1 {
        let row = |y: usize| &cells[y * width..][..width];
        let (above, here, below) = (row(y - 1), row(y), row(y + 1));
        let new = &mut next.cells_mut()[y * width..][..width];
        for x in 0..width - 2 {
            let around = (above[x] + above[x + 1] + above[x + 2])
                + (here[x] + here[x + 2])
                + (below[x] + below[x + 1] + below[x + 2]);
            // Only 3, or 2 and the cell's own 1, give 3.
            new[x + 1] = u8::from(around | here[x + 1] == 3);
        }
    }
}
