//! Rope bridge: the cells that the tail of a rope visits.
//!
//! The head moves a step at a time. Each knot that no longer touches the one ahead steps in behind
//! it, and the first knot that stays ends the pull.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::{Direction, Point, Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2022, 9, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

const MAX_STEPS: u64 = 100_000_000;

type Motion = (Direction, u32);

fn parse(input: &str) -> Result<Vec<Motion>> {
    let way = |letter: u8| Direction::from_char(letter).filter(|_| letter.is_ascii_uppercase());
    let motion =
        |line: &mut Scanner| Ok((line.symbol("`R`, `D`, `L` or `U`", way)?, line.integer()?));
    let motions: Vec<Motion> = parse_lines(input, motion)?;
    let steps: u64 = motions.iter().map(|&(_, steps)| u64::from(steps)).sum();
    if steps > MAX_STEPS {
        return Err(Error::new(format!("{steps} steps in all are over the limit of {MAX_STEPS}")));
    }
    Ok(motions)
}

/// Moves the head one step, and tells whether the tail moves too.
fn pull(rope: &mut [Point], way: Direction) -> bool {
    rope[0] += way;
    for knot in 1..rope.len() {
        let gap = rope[knot - 1] - rope[knot];
        // Halving leaves a one on each axis on which the knots are two apart, and nothing elsewhere.
        let behind = Point::new(gap.x / 2, gap.y / 2);
        if behind == Point::ORIGIN {
            return false;
        }
        rope[knot] = rope[knot - 1] - behind;
    }
    true
}

fn tail_visits<const KNOTS: usize>(motions: &[Motion]) -> u32 {
    // The visits to each square of eight by eight cells are one small set, which saves memory.
    let (mut rope, mut visited) = ([Point::ORIGIN; KNOTS], FxHashMap::default());
    let (mut square, mut cells) = ((0, 0), visited.entry((0, 0)).or_insert(1_u64));
    for &(way, steps) in motions {
        for _ in 0..steps {
            if pull(&mut rope, way) {
                let Point { x, y } = rope[KNOTS - 1];
                if square != (x >> 3, y >> 3) {
                    square = (x >> 3, y >> 3);
                    cells = visited.entry(square).or_default();
                }
                *cells |= 1 << ((y & 7) * 8 + (x & 7));
            }
        }
    }
    visited.values().map(|square| square.count_ones()).sum()
}

fn part1(motions: &[Motion]) -> u32 {
    tail_visits::<2>(motions)
}

fn part2(motions: &[Motion]) -> u32 {
    tail_visits::<10>(motions)
}
