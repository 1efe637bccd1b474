//! Code chronicle: the pairs of a lock and a key that do not overlap.
//!
//! The keys are counted by their five heights. Running sums along each column then give the number
//! that are nowhere taller than any five heights, so a lock takes one look-up.

mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

const WIDTH: usize = 5;
const HEIGHT: usize = 7;
/// The heights at which a column leaves room for another.
const LEVELS: usize = HEIGHT - 1;
const ROW: usize = LEVELS * LEVELS;

pub fn solution() -> impl Solution {
    Solver::new(2024, 25, parse)
        .part1(part1)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

/// The number of `#` in each column of each picture.
#[derive(Default)]
struct Schematics {
    locks: Vec<[u8; WIDTH]>,
    keys: Vec<[u8; WIDTH]>,
}

fn parse(input: &str) -> Result<Schematics> {
    let (mut text, mut schematics) = (Scanner::new(input), Schematics::default());
    while !text.is_done() {
        let (source, mut columns) = (text.rest(), [0_u8; WIDTH]);
        for y in 0..HEIGHT {
            let row = text.run("`#` or `.`", |byte| byte == b'#' || byte == b'.')?;
            text.end_line()?;
            if row.len() != WIDTH {
                return Err(Error::at(row, format!("expected a row of {WIDTH} cells")));
            }
            for (column, cell) in columns.iter_mut().zip(row.bytes()) {
                *column |= u8::from(cell == b'#') << y;
            }
        }
        if !text.at_line_end() {
            return Err(text.expected(format_args!("a blank line after {HEIGHT} rows")));
        }
        let heights = columns.map(|column| column.count_ones() as u8);
        let hanging = heights.map(|height| (1 << height.max(1)) - 1);
        if columns == hanging {
            schematics.locks.push(heights);
        } else if columns == hanging.map(|column| column.reverse_bits() >> 1) {
            schematics.keys.push(heights);
        } else {
            return Err(Error::at(source, "this picture is neither a lock nor a key"));
        }
    }
    Ok(schematics)
}

/// The number whose digits in base six are the `heights` less one, unless a column is full.
fn index(heights: &[u8; WIDTH]) -> Option<usize> {
    let (mut index, mut is_full) = (0, false);
    for &height in heights {
        index = index * LEVELS + usize::from(height) - 1;
        is_full |= usize::from(height) == HEIGHT;
    }
    (!is_full).then_some(index)
}

fn part1(Schematics { locks, keys }: &Schematics) -> u64 {
    // A row is for the first three heights, and a place in it for the last two.
    let within = &mut vec![[0_u32; ROW]; LEVELS.pow(3)][..];
    for key in keys.iter().filter_map(index) {
        add(&mut within[key / ROW], &NO_SHORTER[key % ROW]);
    }
    for step in [1, LEVELS, ROW] {
        for block in within.chunks_mut(step * LEVELS) {
            for taller in step..block.len() {
                let (shorter, rest) = block.split_at_mut(taller);
                add(&mut rest[0], &shorter[taller - step]);
            }
        }
    }
    // The room that a lock leaves has the opposite of each of its digits.
    let within = within.as_flattened();
    locks.iter().filter_map(index).map(|lock| u64::from(within[within.len() - 1 - lock])).sum()
}

fn add(row: &mut [u32; ROW], more: &[u32; ROW]) {
    let mut place = 0;
    while place < ROW {
        row[place] += more[place];
        place += 1;
    }
}

/// For two heights, a row with a one wherever both are at least as tall.
static NO_SHORTER: [[u32; ROW]; ROW] = {
    let (mut rows, mut pair) = ([[0; ROW]; ROW], 0);
    while pair < ROW * ROW {
        let (key, room) = (pair / ROW, pair % ROW);
        rows[key][room] = (key / LEVELS <= room / LEVELS && key % LEVELS <= room % LEVELS) as u32;
        pair += 1;
    }
    rows
};
