//! Gear ratios: numbers that touch symbols.
//!
//! Each number looks at the box around it. Sorting the contacts with stars by star puts the numbers
//! of each gear side by side.

mod cases;

use advent_runner::toolkit::{Grid, Scanner};
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2023, 3, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Number {
    value: u64,
    row: usize,
    start: usize,
    end: usize,
}

struct Schematic {
    grid: Grid<u8>,
    numbers: Vec<Number>,
}

fn parse(input: &str) -> Result<Schematic> {
    let cell = |byte: u8| byte.is_ascii_graphic().then_some(byte);
    let grid = Grid::parse(input, "a digit, `.` or a symbol", cell)?;
    let mut numbers = Vec::new();
    for (row, line) in input.trim_ascii().lines().map(str::trim_ascii).enumerate() {
        let mut end = 0;
        while let Some(gap) = line[end..].bytes().position(|byte| byte.is_ascii_digit()) {
            let start = end + gap;
            end = start + line[start..].bytes().take_while(u8::is_ascii_digit).count();
            let value = Scanner::new(&line[start..]).integer()?;
            numbers.push(Number { value, row, start, end });
        }
    }
    Ok(Schematic { grid, numbers })
}

/// The offsets of a number's cells and of those around them.
fn surroundings(grid: &Grid<u8>, number: &Number) -> impl Iterator<Item = usize> {
    let width = grid.width();
    let (left, right) = (number.start.saturating_sub(1), width.min(number.end + 1));
    (number.row.saturating_sub(1)..grid.height().min(number.row + 2))
        .flat_map(move |row| row * width + left..row * width + right)
}

fn is_symbol(cell: u8) -> bool {
    !matches!(cell, b'.' | b'0'..=b'9')
}

fn part1(Schematic { grid, numbers }: &Schematic) -> u128 {
    let has_symbol = |at: usize| is_symbol(grid.cells()[at]);
    let parts = numbers.iter().filter(|number| surroundings(grid, number).any(has_symbol));
    parts.map(|number| u128::from(number.value)).sum()
}

fn part2(Schematic { grid, numbers }: &Schematic) -> Result<u128> {
    let mut contacts = Vec::new();
    for number in numbers {
        let stars = surroundings(grid, number).filter(|&at| grid.cells()[at] == b'*');
        contacts.extend(stars.map(|star| (star, number.value)));
    }
    contacts.sort_unstable();
    contacts
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|star| star.len() == 2)
        .try_fold(0_u128, |sum, gear| sum.checked_add(gear[0].1 as u128 * gear[1].1 as u128))
        .ok_or_else(|| Error::new("the sum of the gear ratios does not fit in 128 bits"))
}
