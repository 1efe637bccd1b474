//! Transparent origami: dots on a sheet that is folded up until they spell a word.
//!
//! Only the dots are kept, so the size of the sheet does not matter. A fold need not be in the middle:
//! the longer side then sticks out past zero.

mod cases;
mod picture;

use advent_runner::toolkit::{Grid, Point64, Scanner};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

pub fn solution() -> impl Solution {
    Solver::new(2021, 13, parse).part1(part1).part2(part2).cases(cases::ALL).picture(picture::draw)
}

const MAX_FOLDS: usize = 1000;
const MAX_PIXELS: u128 = 4_000_000;

struct Fold<'a> {
    source: &'a str,
    is_along_x: bool,
    line: i64,
}

struct Manual<'a> {
    dots: Vec<Point64>,
    folds: Vec<Fold<'a>>,
}

fn parse(input: &str) -> Result<Manual<'_>> {
    let (mut scanner, mut dots, mut folds) = (Scanner::new(input), Vec::new(), Vec::new());
    while !(scanner.is_done() || scanner.peek() == Some(b'f')) || dots.is_empty() {
        let x = coordinate(&mut scanner)?;
        scanner.expect(",")?;
        dots.push(Point64::new(x, coordinate(&mut scanner)?));
        scanner.end_line()?;
    }
    while !scanner.is_done() || folds.is_empty() {
        let source = scanner.rest();
        if folds.len() == MAX_FOLDS {
            return Err(Error::at(source, format!("there may be at most {MAX_FOLDS} folds")));
        }
        scanner.expect("fold along")?;
        let is_along_x =
            scanner.symbol("`x` or `y`", |axis| b"xy".contains(&axis).then_some(axis == b'x'))?;
        scanner.expect("=")?;
        folds.push(Fold { source, is_along_x, line: coordinate(&mut scanner)? });
        scanner.end_line()?;
    }
    Ok(Manual { dots, folds })
}

/// With no fold below zero, folding never takes a coordinate out of the range of an `i64`.
fn coordinate(scanner: &mut Scanner) -> Result<i64> {
    if scanner.peek() == Some(b'-') { Err(scanner.expected("a digit")) } else { scanner.integer() }
}

/// Where each dot ends up.
fn fold(dots: &[Point64], folds: &[Fold]) -> Result<Vec<Point64>> {
    let mut dots = dots.to_vec();
    for fold in folds {
        for dot in &mut dots {
            let coordinate = if fold.is_along_x { &mut dot.x } else { &mut dot.y };
            if *coordinate == fold.line {
                return Err(Error::at(fold.source, format!("the dot at {dot} is on this fold")));
            } else if *coordinate > fold.line {
                *coordinate = fold.line - (*coordinate - fold.line);
            }
        }
    }
    Ok(dots)
}

/// The smallest grid that shows all the dots.
fn sheet(dots: &[Point64]) -> Result<Grid<bool>> {
    let extent = |axis: fn(&Point64) -> i64| {
        let (first, last) = dots.iter().map(axis).minmax().into_option().unwrap_or_default();
        (first, u128::from(last.abs_diff(first)) + 1)
    };
    let ((left, width), (top, height)) = (extent(|dot| dot.x), extent(|dot| dot.y));
    if width * height > MAX_PIXELS {
        return Err(Error::new(format!(
            "the folded dots cover {width} x {height} pixels, and at most {MAX_PIXELS} are drawn"
        )));
    }
    let mut sheet = Grid::filled(width as usize, height as usize, false);
    dots.iter().for_each(|dot| sheet[(dot.x - left, dot.y - top)] = true);
    Ok(sheet)
}

fn part1(manual: &Manual) -> Result<usize> {
    Ok(fold(&manual.dots, &manual.folds[..1])?.into_iter().sorted_unstable().dedup().count())
}

fn part2(manual: &Manual) -> Result<Grid<bool>> {
    sheet(&fold(&manual.dots, &manual.folds)?)
}
