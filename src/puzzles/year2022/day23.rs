//! Unstable diffusion: elves spreading out until none has a neighbour.
//!
//! Each round lays the elves out on a grid just large enough for them and their steps, counts the
//! proposals for each cell, and moves those who are alone in theirs.

mod cases;
mod fast;
mod picture;

use advent_runner::toolkit::Direction::{Down, Left, Right, Up};
use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 23, parse)
        .part1(part1)
        .part2(part2)
        .cases(cases::ALL)
        .picture(picture::draw)
        .fast(fast::solver())
}

const PART1_ROUNDS: usize = 10;
/// Part two gives up after this many rounds, and `ROUNDS_PER_LINE` more for each row and column.
const BASE_ROUNDS: usize = 1000;
/// Real inputs take about seven.
const ROUNDS_PER_LINE: usize = 200;
/// How many cells all rounds together may update. The fast form counts 64 cells as one.
const MAX_WORK: u64 = 8_000_000_000;
/// The most elves times cells to spread. Measured on squares, that much takes all of `MAX_WORK`.
const MAX_SPREADING: u64 = 500_000_000;

struct Scan {
    elves: Vec<Point>,
    /// Its rows and columns together.
    lines: usize,
}

fn parse(input: &str) -> Result<Scan> {
    let cell = |byte| matches!(byte, b'#' | b'.').then_some(byte == b'#');
    let map = Grid::parse(input, "`#` or `.`", cell)?;
    let elves = Vec::from_iter(map.find_all(|&is_elf| is_elf));
    if elves.is_empty() {
        return Err(Error::new("there are no elves"));
    }
    Ok(Scan { elves, lines: map.width() + map.height() })
}

/// The top left corner, the width and the height of the box that leaves `margin` round the elves.
fn bounds(elves: &[Point], margin: i32) -> (Point, usize, usize) {
    let (mut low, mut high) = (elves[0], elves[0]);
    for elf in elves {
        low = Point::new(low.x.min(elf.x), low.y.min(elf.y));
        high = Point::new(high.x.max(elf.x), high.y.max(elf.y));
    }
    let size = high - low + (2 * margin + 1, 2 * margin + 1);
    (low - (margin, margin), size.x as usize, size.y as usize)
}

/// Where an elf wants to go in this round, counted from zero.
fn propose(is_elf: &Grid<bool>, elf: Point, round: usize) -> Option<Point> {
    let is_free = |cells: &[Point]| cells.iter().all(|&cell| !is_elf[cell]);
    if is_free(&elf.around()) {
        return None;
    }
    let mut ways = (round..round + 4).map(|turn| [Up, Down, Left, Right][turn % 4]);
    ways.find_map(|way| {
        let ahead = elf + way;
        is_free(&[ahead, ahead + way.turn_left(), ahead + way.turn_right()]).then_some(ahead)
    })
}

/// Plays a round, and returns the work that it took, or `None` if no elf moved.
fn play(elves: &mut [Point], round: usize) -> Option<usize> {
    let (corner, width, height) = bounds(elves, 1);
    let mut is_elf = Grid::filled(width, height, false);
    let mut claims = Grid::filled(width, height, 0_u8);
    elves.iter().for_each(|&elf| is_elf[elf - corner] = true);
    let targets = Vec::from_iter(elves.iter().map(|&elf| propose(&is_elf, elf - corner, round)));
    targets.iter().flatten().for_each(|&target| claims[target] += 1);
    let mut has_moved = false;
    for (elf, target) in elves.iter_mut().zip(targets) {
        if let Some(target) = target.filter(|&target| claims[target] == 1) {
            (*elf, has_moved) = (corner + target, true);
        }
    }
    has_moved.then_some(width * height)
}

fn empty_ground(elves: &[Point]) -> usize {
    let (_, width, height) = bounds(elves, 0);
    width * height - elves.len()
}

/// Calls `play` until a round in which no elf moves, and returns that round's number.
fn settle(scan: &Scan, mut play: impl FnMut(usize) -> Option<usize>) -> Result<usize> {
    // Elves without neighbours need two by two cells each, which says how far their box must grow.
    let (elves, (_, width, height)) = (scan.elves.len(), bounds(&scan.elves, 0));
    let is_crowded = |by: &usize| (width + 2 * by + 1) * (height + 2 * by + 1) < 4 * elves;
    let growth = (0..).take_while(is_crowded).count();
    if elves as u64 * growth as u64 > MAX_SPREADING {
        let need = format!("{elves} elves must spread by {growth} cells");
        let problem = format!("{need}, and the product is over the limit of {MAX_SPREADING}");
        return Err(Error::new(problem));
    }
    let (mut rounds, mut work) = (0, 0);
    while rounds < BASE_ROUNDS + ROUNDS_PER_LINE * scan.lines && work < MAX_WORK {
        let Some(more) = play(rounds) else { return Ok(rounds + 1) };
        (rounds, work) = (rounds + 1, work + more as u64);
    }
    Err(Error::new(format!("the elves still move after the limit of {rounds} rounds")))
}

fn part1(scan: &Scan) -> usize {
    let mut elves = scan.elves.clone();
    (0..PART1_ROUNDS).for_each(|round| _ = play(&mut elves, round));
    empty_ground(&elves)
}

fn part2(scan: &Scan) -> Result<usize> {
    let mut elves = scan.elves.clone();
    settle(scan, |round| play(&mut elves, round))
}
