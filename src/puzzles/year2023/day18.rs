//! Lavaduct lagoon: the cells on or inside an outline.
//!
//! The shoelace formula gives the area through the centres of the cells, and Pick's theorem the
//! cells. That holds only for an outline that never meets itself, so a sweep checks for that, and
//! any other outline is flooded from outside.

mod cases;

use std::collections::BTreeSet;

use advent_runner::toolkit::{Direction, Grid, Point, Point64, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

const MAX_CELLS: usize = 4_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 18, parse).part1(part1).part2(part2).cases(cases::ALL)
}

type Move = (Direction, u32);

/// Each line's plain move, and the one in its colour.
fn parse(input: &str) -> Result<Vec<[Move; 2]>> {
    parse_lines(input, |line| {
        let letter = |byte: u8| Direction::from_char(byte).filter(|_| byte.is_ascii_uppercase());
        let plain = (line.symbol("one of `UDLR`", letter)?, line.integer()?);
        line.expect("(#")?;
        let digits = line.run("six hexadecimal digits", |byte| byte.is_ascii_hexdigit())?;
        let colour = u32::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 6);
        let colour = colour.ok_or_else(|| Error::at(digits, "expected six hexadecimal digits"))?;
        let way = Direction::ALL.get(colour as usize % 16);
        let way = way.ok_or_else(|| Error::at(&digits[5..], "expected a direction from 0 to 3"))?;
        line.expect(")")?;
        Ok([plain, (*way, colour / 16)])
    })
}

fn part1(plan: &[[Move; 2]]) -> Result<i128> {
    volume(plan, 0)
}

fn part2(plan: &[[Move; 2]]) -> Result<i128> {
    volume(plan, 1)
}

/// A straight part of the outline, from its top left end to its other end.
type Side = [Point64; 2];

/// The sides in order, and the area that they enclose, which is negative if they run anticlockwise.
fn trace(plan: &[[Move; 2]], reading: usize) -> Result<(Vec<Side>, i128)> {
    let moves: Vec<Move> = plan.iter().map(|line| line[reading]).filter(|m| m.1 > 0).collect();
    // Starting at a corner lets every run of moves in one direction become one side.
    let corner = moves.iter().take_while(|m| m.0 == moves[moves.len() - 1].0).count();
    let moves = [&moves[corner..], &moves[..corner]].concat();
    let (mut at, mut area, mut sides) = (Point64::ORIGIN, 0_i128, Vec::new());
    for run in moves.chunk_by(|a, b| a.0 == b.0) {
        let steps: i64 = run.iter().map(|m| i64::from(m.1)).sum();
        let to = at + Point64::from(run[0].0) * steps;
        area += i128::from(at.x) * i128::from(to.y - at.y);
        sides.push([at.min(to), at.max(to)]);
        at = to;
    }
    if at != Point64::ORIGIN {
        return Err(Error::new(format!("the outline is not closed: it ends at {at}")));
    }
    Ok((sides, area))
}

fn volume(plan: &[[Move; 2]], reading: usize) -> Result<i128> {
    let (sides, area) = trace(plan, reading)?;
    let length: i128 = plan.iter().map(|line| i128::from(line[reading].1)).sum();
    if is_simple(&sides) { Ok(area.abs() + length / 2 + 1) } else { flooded(&sides) }
}

/// Whether level and upright sides alternate, and each upright one meets only its two neighbours.
fn is_simple(sides: &[Side]) -> bool {
    const OPEN: u8 = 0;
    const CROSS: u8 = 1;
    const CLOSE: u8 = 2;
    let is_upright = |side: &Side| side[0].x == side[1].x;
    let mut events = Vec::new();
    for (index, side) in sides.iter().enumerate() {
        if is_upright(side) == is_upright(&sides[(index + 1) % sides.len()]) {
            return false;
        } else if is_upright(side) {
            events.push((side[0].x, CROSS, index));
        } else {
            events.extend([(side[0].x, OPEN, index), (side[1].x, CLOSE, index)]);
        }
    }
    events.sort_unstable();
    let mut level = BTreeSet::new();
    events.into_iter().all(|(_, event, index)| {
        let [from, to] = sides[index];
        match event {
            OPEN => level.insert(from.y),
            CLOSE => level.remove(&from.y),
            _ => level.range(from.y..=to.y).nth(2).is_none(),
        }
    })
}

/// The cells that cannot be reached from outside. Each run of rows or columns without a corner is
/// one cell here. A run may be empty, which lets the flood pass between two sides that are adjacent.
fn flooded(sides: &[Side]) -> Result<i128> {
    let cuts = |axis: fn(&Point64) -> i64| {
        let ends = sides.iter().flatten().map(axis).sorted_unstable().dedup();
        ends.flat_map(|end| [end, end + 1]).collect_vec()
    };
    let (xs, ys) = (cuts(|end| end.x), cuts(|end| end.y));
    if xs.len().saturating_mul(ys.len()) > MAX_CELLS {
        return Err(Error::new(format!(
            "the outline meets itself, and its corners make a grid past the limit of {MAX_CELLS} cells"
        )));
    }
    // Column `i` ends just short of `xs[i]`, so the first and the last are outside.
    let mut dug = Grid::filled(xs.len() + 1, ys.len() + 1, false);
    let place = |cuts: &[i64], at: i64| cuts.partition_point(|&cut| cut <= at);
    for [from, to] in sides {
        let columns = place(&xs, from.x)..=place(&xs, to.x);
        for y in place(&ys, from.y)..=place(&ys, to.y) {
            columns.clone().for_each(|x| dug[(x, y)] = true);
        }
    }
    let (mut inside, mut stack) = (dug.map(|_| true), vec![Point::ORIGIN]);
    while let Some(at) = stack.pop() {
        for next in dug.neighbours(at) {
            if !dug[next] && std::mem::take(&mut inside[next]) {
                stack.push(next);
            }
        }
    }
    let span = |cuts: &[i64], at: i32| i128::from(cuts[at as usize] - cuts[at as usize - 1]);
    Ok(inside.find_all(|&is_inside| is_inside).map(|at| span(&xs, at.x) * span(&ys, at.y)).sum())
}
