//! Christmas tree farm: the regions that can hold all their pieces.
//!
//! A region fails if the pieces have more cells than it does, and fits if each piece can have a
//! square of three by three to itself. That settles every region of a real input. Any other is
//! searched.

mod cases;
mod general;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 60_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2025, 12, parse).part1(part1).cases(cases::ALL)
}

/// The column and row of each solid cell.
type Shape = Vec<(usize, usize)>;

struct Farm<'a> {
    shapes: Vec<Shape>,
    regions: Vec<Region<'a>>,
    /// For each region in turn, the pieces that it wants of each shape.
    counts: Vec<u64>,
}

struct Region<'a> {
    source: &'a str,
    width: u64,
    height: u64,
}

fn parse(input: &str) -> Result<Farm<'_>> {
    let (mut text, mut shapes, lines) = (Scanner::new(input), Vec::new(), input.len() / 24);
    let (mut regions, mut counts) = (Vec::with_capacity(lines), Vec::with_capacity(6 * lines));
    while !text.is_done() {
        let (source, first) = (text.rest(), text.integer()?);
        if regions.is_empty() && text.eat(":") {
            if first != shapes.len() as u64 {
                return Err(Error::at(source, format!("expected shape {}", shapes.len())));
            }
            shapes.push(shape(&mut text)?);
        } else if shapes.is_empty() {
            return Err(text.expected("`:` and a shape"));
        } else {
            let height = text.integer_after("x")?;
            text.expect(":")?;
            while !text.at_line_end() {
                counts.push(text.integer()?);
            }
            if counts.len() != (regions.len() + 1) * shapes.len() {
                let message = format!("expected {} counts, one for each shape", shapes.len());
                return Err(Error::at(source, message));
            }
            regions.push(Region { source, width: first, height });
        }
        text.end_line()?;
    }
    if regions.is_empty() {
        return Err(text.expected("a region"));
    }
    Ok(Farm { shapes, regions, counts })
}

fn shape(text: &mut Scanner) -> Result<Shape> {
    let mut cells = Vec::new();
    for y in 0..3 {
        text.end_line()?;
        text.is_done();
        for x in 0..3 {
            let cell = text.symbol("`#` or `.`", |byte| b"#.".contains(&byte).then_some(byte))?;
            cells.extend((cell == b'#').then_some((x, y)));
        }
    }
    Ok(cells)
}

/// The pieces that a region wants, and their cells.
fn totals(shapes: &[Shape], counts: &[u64]) -> (u128, u128) {
    let (mut pieces, mut cells) = (0, 0);
    for (shape, &count) in shapes.iter().zip(counts) {
        pieces += if shape.is_empty() { 0 } else { u128::from(count) };
        cells += u128::from(count) * shape.len() as u128;
    }
    (pieces, cells)
}

/// Whether the pieces fit, if one of the two bounds tells.
fn settled(shapes: &[Shape], region: &Region, counts: &[u64]) -> Option<bool> {
    let (pieces, cells) = totals(shapes, counts);
    if cells > u128::from(region.width) * u128::from(region.height) {
        return Some(false);
    }
    (pieces <= u128::from(region.width / 3) * u128::from(region.height / 3)).then_some(true)
}

fn part1(Farm { shapes, regions, counts }: &Farm) -> Result<usize> {
    let (mut budget, mut fitting) = (Budget::new(MAX_STEPS, "steps"), 0);
    for (region, counts) in regions.iter().zip(counts.chunks(shapes.len())) {
        let search = || general::fits(shapes, region, counts, &mut budget);
        fitting += usize::from(settled(shapes, region, counts).map_or_else(search, Ok)?);
    }
    Ok(fitting)
}
