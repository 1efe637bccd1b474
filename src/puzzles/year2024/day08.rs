//! Resonant collinearity: the cells in line with two antennas of one frequency.
//!
//! Part two steps along each line by the antennas' offset in lowest terms, which also finds the
//! cells between them.

mod generate;
mod promises;
mod shrink;

use advent_runner::toolkit::{Grid, Point};
use advent_runner::{Part, Result, Solution, Solver};
use num_integer::gcd;

use crate::puzzles::common::budget::Budget;

const MAX_STEPS: usize = 200_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2024, 8, parse)
        .part1(|city: &City| antinodes(city, Part::One))
        .part2(|city: &City| antinodes(city, Part::Two))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

struct City {
    map: Grid<u8>,
    /// Those of each frequency are together, in the order of reading.
    antennas: Vec<Point>,
}

fn parse(input: &str) -> Result<City> {
    let cell = |byte: u8| (byte == b'.' || byte.is_ascii_alphanumeric()).then_some(byte);
    let map = Grid::parse(input, "`.`, a letter or a digit", cell)?;
    let (mut found, mut places) = (Vec::new(), [0; 129]);
    for (y, row) in map.rows().enumerate() {
        for (x, &cell) in row.iter().enumerate() {
            if cell != b'.' {
                found.push(Point::new(x as i32, y as i32));
                places[usize::from(cell) + 1] += 1;
            }
        }
    }
    (1..places.len()).for_each(|frequency| places[frequency] += places[frequency - 1]);
    let mut antennas = found.clone();
    for &at in &found {
        let place = &mut places[usize::from(map[at])];
        antennas[*place] = at;
        *place += 1;
    }
    Ok(City { map, antennas })
}

fn antinodes(City { map, antennas }: &City, part: Part) -> Result<usize> {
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
