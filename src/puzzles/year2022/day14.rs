//! Regolith reservoir: how much sand comes to rest in a cave.
//!
//! Each grain follows the one before it almost to the end, so part one keeps that path on a stack.
//! In part two sand fills every cell that it can reach, and a cell is reached if one of the three
//! above it is, so each row follows from the row above.

mod cases;
mod picture;

use advent_runner::toolkit::{Grid, Point, Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashSet;

pub fn solution() -> impl Solution {
    Solver::new(2022, 14, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

const SOURCE_X: i64 = 500;
const MAX_DEPTH: usize = 10_000;

/// The rock above the floor. The source is in the middle of the top row, and sand spreads at most a
/// column a row, so what lies farther out is left off.
type Cave = Grid<bool>;
type Corner = (i64, usize);

fn parse(input: &str) -> Result<Cave> {
    // Inputs repeat many of their lines.
    let (mut walls, mut seen) = (Vec::new(), FxHashSet::default());
    let paths = parse_lines(input, |line| Ok(line.rest_of_line()))?;
    for path in paths.into_iter().filter(|&path| seen.insert(path)) {
        read_path(&mut Scanner::new(path), &mut walls)?;
    }
    let depth = walls.iter().map(|(_, to)| to.1).max().unwrap_or(0) + 2;
    let width = 2 * depth + 1;
    let column = |x: i64| i128::from(x) - i128::from(SOURCE_X) + depth as i128;
    let mut cave = Grid::filled(width, depth, false);
    for ((x0, y0), (x1, y1)) in walls {
        let ends = [column(x0.min(x1)), column(x0.max(x1)) + 1];
        let [left, right] = ends.map(|x| x.clamp(0, width as i128) as usize);
        for x in left..right {
            (y0.min(y1)..y0.max(y1) + 1).for_each(|y| cave.cells_mut()[y * width + x] = true);
        }
    }
    Ok(cave)
}

/// Adds the straight pieces of one path to `walls`.
fn read_path(line: &mut Scanner, walls: &mut Vec<(Corner, Corner)>) -> Result<()> {
    let mut previous = None;
    loop {
        let source = line.rest();
        let to: Corner = (line.integer()?, line.integer_after(",")?);
        let from = previous.replace(to).unwrap_or(to);
        if to.1 > MAX_DEPTH {
            let problem = format!("this is deeper than the limit of {MAX_DEPTH} rows");
            return Err(Error::at(source, problem));
        } else if from.0 != to.0 && from.1 != to.1 {
            let problem = "expected a point in the same row or column as the one before";
            return Err(Error::at(source, problem));
        }
        walls.push((from, to));
        if line.at_line_end() {
            return Ok(());
        }
        line.expect("->")?;
    }
}

fn source(cave: &Cave) -> Point {
    Point::new(cave.width() as i32 / 2, 0)
}

/// Drops grains, telling `on_rest` where each one stays, until the source is covered. Without a floor
/// it stops at the first that falls past all rock, and returns that one's path.
fn pour(cave: &Cave, has_floor: bool, mut on_rest: impl FnMut(Point)) -> Option<Vec<Point>> {
    let mut blocked = cave.clone();
    let mut path = Vec::from_iter(Some(source(cave)).filter(|&source| !cave[source]));
    while let Some(&grain) = path.last() {
        if path.len() == cave.height() && !has_floor {
            return Some(path);
        }
        let mut below = [0, -1, 1].into_iter().map(|dx| grain + (dx, 1));
        if let Some(next) = below.find(|&cell| blocked.get(cell) == Some(&false)) {
            path.push(next);
        } else {
            blocked[grain] = true;
            on_rest(grain);
            path.pop();
        }
    }
    None
}

fn part1(cave: &Cave) -> Result<usize> {
    let mut grains = 0;
    match pour(cave, false, |_| grains += 1) {
        Some(_) => Ok(grains),
        None => Err(Error::new("no grain falls out: the source is covered first")),
    }
}

fn part2(cave: &Cave) -> u32 {
    // Each row is a cell wider at both ends than the one above.
    let (middle, mut grains) = (cave.width() / 2, 0);
    let mut reached = vec![true];
    for (y, rock) in cave.rows().enumerate() {
        let sand = reached.iter().zip(&rock[middle - y..]).map(|(reached, rock)| reached & !rock);
        let sand: Vec<bool> = [false; 2].into_iter().chain(sand).chain([false; 2]).collect();
        grains += sand.iter().map(|&is_sand| u32::from(is_sand)).sum::<u32>();
        reached = sand.windows(3).map(|above| above[0] | above[1] | above[2]).collect();
    }
    grains
}
