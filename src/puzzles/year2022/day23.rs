//! Unstable diffusion: elves spreading out until none has a neighbour.
//!
//! An elf is a bit, so one vector does the looking and moving of 512 cells. Only elves who face
//! each other can propose the same cell, so collisions are found with bitwise operations too.
//! `ground` explains the layout, in which the cells above and below a vector's are vectors too.

mod generate;
mod ground;
mod picture;
mod promises;

use advent_runner::toolkit::Grid;
use advent_runner::{Error, Result, Solution, Solver};

use self::ground::Ground;

pub fn solution() -> impl Solution {
    Solver::new(2022, 23, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .picture(picture::draw)
}

const PART1_ROUNDS: usize = 10;
/// How many words of the board all rounds together may update.
const MAX_WORK: u64 = 8_000_000_000;
/// The most elves times cells to spread. Measured on squares, that much takes all of `MAX_WORK`.
const MAX_SPREADING: u64 = 500_000_000;

fn parse(input: &str) -> Result<Grid<bool>> {
    let scan = Grid::parse(input, "`#` or `.`", |byte| {
        ((byte == b'#') | (byte == b'.')).then_some(byte == b'#')
    })?;
    if scan.cells().contains(&true) { Ok(scan) } else { Err(Error::new("there are no elves")) }
}

fn count_elves(scan: &Grid<bool>) -> usize {
    scan.cells().iter().filter(|&&is_elf| is_elf).count()
}

fn part1(scan: &Grid<bool>) -> usize {
    let mut ground = Ground::new(scan);
    for round in 0..PART1_ROUNDS {
        ground.play(round);
    }
    let (low, high) = ground.bounds();
    (high.x - low.x + 1) as usize * (high.y - low.y + 1) as usize - count_elves(scan)
}

/// Refuses a crowd that is too large to spread out in time. Elves without neighbours need two by two
/// cells each, which says how far their box must grow on every side.
fn check_crowding(scan: &Grid<bool>, ground: &Ground) -> Result<()> {
    let elves = count_elves(scan) as u64;
    let (low, high) = ground.bounds();
    let (width, height) = ((high.x - low.x + 1) as u64, (high.y - low.y + 1) as u64);
    let mut growth = 0;
    while (width + 2 * growth + 1) * (height + 2 * growth + 1) < 4 * elves {
        growth += 1;
    }
    if elves * growth > MAX_SPREADING {
        return Err(Error::new(format!(
            "{elves} elves must spread by {growth} cells, and the product is over the limit of {MAX_SPREADING}"
        )));
    }
    Ok(())
}

/// Plays until a round in which no elf moves, and returns its number. `on_round` sees each one's end.
fn settle(scan: &Grid<bool>, mut on_round: impl FnMut(&Ground)) -> Result<usize> {
    // Real inputs take about seven rounds for each row and column.
    let max_rounds = 1000 + 200 * (scan.width() + scan.height());
    let (mut ground, mut rounds, mut work) = (Ground::new(scan), 0, 0);
    check_crowding(scan, &ground)?;
    while rounds < max_rounds && work < MAX_WORK {
        let has_moved = ground.play(rounds);
        on_round(&ground);
        rounds += 1;
        work += ground.word_count() as u64;
        if !has_moved {
            return Ok(rounds);
        }
    }
    Err(Error::new(format!("the elves still move after the limit of {rounds} rounds")))
}

fn part2(scan: &Grid<bool>) -> Result<usize> {
    settle(scan, |_| ())
}
