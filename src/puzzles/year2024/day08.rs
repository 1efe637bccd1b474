//! Resonant collinearity: the cells in line with two antennas of one frequency.
//!
//! Part two steps along each line by the antennas' offset in lowest terms, which also finds the
//! cells between them.

mod cases;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Part, Result, Solution, Solver};
use itertools::Itertools;
use num_integer::gcd;

use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 200_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 8, parse).part1(part1).part2(part2).cases(cases::ALL)
}

fn parse(input: &str) -> Result<Grid<u8>> {
    let cell = |byte: u8| (byte == b'.' || byte.is_ascii_alphanumeric()).then_some(byte);
    Grid::parse(input, "`.`, a letter or a digit", cell)
}

fn part1(map: &Grid<u8>) -> Result<usize> {
    antinodes(map, Part::One)
}

fn part2(map: &Grid<u8>) -> Result<usize> {
    antinodes(map, Part::Two)
}

fn antinodes(map: &Grid<u8>, part: Part) -> Result<usize> {
    let antennas = map.find_all(|&cell| cell != b'.').sorted_by_key(|&at| map[at]).collect_vec();
    let mut budget = Budget::new(MAX_STEPS, "steps along lines");
    let (mut marked, mut count) = (Grid::filled(map.width(), map.height(), false), 0);
    for antennas in antennas.chunk_by(|&p, &q| map[p] == map[q]) {
        for (index, &p) in antennas.iter().enumerate() {
            // A crowded map is soon all marked, which spares most of its pairs.
            if count == map.cells().len() {
                return Ok(count);
            }
            let mut mark = |at: Point| {
                let cell = marked.get_mut(at);
                cell.map(|cell| count += usize::from(!std::mem::replace(cell, true))).is_some()
            };
            for &q in &antennas[..index] {
                let offset = p - q;
                if part == Part::One {
                    mark(p + offset);
                    mark(q - offset);
                    budget.spend(2)?;
                } else {
                    let step = offset / gcd(offset.x, offset.y);
                    budget.spend((0..).take_while(|&steps| mark(p + step * steps)).count())?;
                    budget.spend((1..).take_while(|&steps| mark(p - step * steps)).count())?;
                }
            }
        }
    }
    Ok(count)
}
