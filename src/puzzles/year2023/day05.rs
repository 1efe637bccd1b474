//! Seeds: the least value that a chain of piecewise shifts gives.
//!
//! Whole ranges go through each map, cut where its pieces end. Joining the ranges that overlap
//! before each map keeps their number from multiplying. A single seed is a range of one.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

const MAPS: usize = 7;
/// Each map leads from one of these to the next.
const KINDS: [&str; MAPS + 1] =
    ["seed", "soil", "fertilizer", "water", "light", "temperature", "humidity", "location"];

pub fn solution() -> impl Solution {
    Solver::new(2023, 5, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// The values from `start` to just short of `end` move by `shift`.
struct Piece {
    start: i128,
    end: i128,
    shift: i128,
}

struct Almanac {
    seeds: Vec<i128>,
    /// Each map's pieces are in order and do not overlap.
    maps: Vec<Vec<Piece>>,
}

fn number(text: &mut Scanner) -> Result<i128> {
    Ok(text.integer::<u64>()?.into())
}

fn parse(input: &str) -> Result<Almanac> {
    let mut text = Scanner::new(input.trim_ascii_start());
    text.expect("seeds:")?;
    let mut seeds = Vec::new();
    while !text.at_line_end() {
        seeds.push(number(&mut text)?);
    }
    let maps = (0..MAPS).map(|_| parse_map(&mut text)).collect::<Result<_>>()?;
    if !text.is_done() {
        return Err(text.expected("the end after seven maps"));
    }
    Ok(Almanac { seeds, maps })
}

fn parse_map(text: &mut Scanner) -> Result<Vec<Piece>> {
    text.is_done();
    text.run("the title of one of seven maps", |byte| byte.is_ascii_alphabetic() || byte == b'-')?;
    text.expect("map:")?;
    text.end_line()?;
    let mut lines = Vec::new();
    while !text.is_done() && !text.peek().is_some_and(|byte| byte.is_ascii_alphabetic()) {
        let source = text.rest();
        let (to, start, length) = (number(text)?, number(text)?, number(text)?);
        text.end_line()?;
        if length > 0 {
            lines.push((source, Piece { start, end: start + length, shift: to - start }));
        }
    }
    lines.sort_by_key(|(_, piece)| piece.start);
    let mut pieces: Vec<Piece> = Vec::new();
    for (source, piece) in lines {
        match pieces.last_mut().filter(|last| last.end > piece.start) {
            Some(last) if last.shift == piece.shift => last.end = last.end.max(piece.end),
            Some(_) => {
                let problem = format!("another line of this map sends {} elsewhere", piece.start);
                return Err(Error::at(source, problem));
            }
            None => pieces.push(piece),
        }
    }
    Ok(pieces)
}

fn part1(almanac: &Almanac) -> Result<i128> {
    lowest(almanac, almanac.seeds.iter().map(|&seed| (seed, seed + 1)).collect())
}

fn part2(almanac: &Almanac) -> Result<i128> {
    let (pairs, []) = almanac.seeds.as_chunks() else {
        return Err(Error::new("the last range of seeds has no length"));
    };
    lowest(almanac, pairs.iter().map(|&[start, length]| (start, start + length)).collect())
}

fn lowest(almanac: &Almanac, mut ranges: Vec<(i128, i128)>) -> Result<i128> {
    for map in &almanac.maps {
        ranges.sort_unstable();
        let (mut at, mut pieces) = (0, map.iter().peekable());
        for (start, end) in std::mem::take(&mut ranges) {
            at = start.max(at);
            while at < end {
                while pieces.next_if(|piece| piece.end <= at).is_some() {}
                let (stop, shift) = match pieces.peek() {
                    Some(piece) if piece.start <= at => (piece.end.min(end), piece.shift),
                    Some(piece) => (piece.start.min(end), 0),
                    None => (end, 0),
                };
                ranges.push((at + shift, stop + shift));
                at = stop;
            }
        }
    }
    ranges.iter().map(|range| range.0).min().ok_or_else(|| Error::new("there are no seeds"))
}
