//! Grove positioning system: moving each number round a ring by its own value.
//!
//! Nothing is ever shifted or searched for: `ring` keeps the numbers in a tree that finds a number's
//! position, and moves it to another, in a few vector instructions. Moves that crowd into one place
//! go to the slower tree in `splitting`.

mod generate;
mod promises;
mod ring;
mod splitting;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

use self::ring::MAX_LENGTH;
use crate::puzzles::common::modulus::Modulus;

pub fn solution() -> impl Solution {
    Solver::new(2022, 20, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

struct File {
    numbers: Vec<i64>,
    zero: usize,
}

fn parse(input: &str) -> Result<File> {
    let mut has_zero = false;
    let numbers = parse_lines(input, |line| {
        let (source, number) = (line.rest(), line.integer()?);
        if number == 0 && std::mem::replace(&mut has_zero, true) {
            Err(Error::at(source, "a second 0"))
        } else {
            Ok(number)
        }
    })?;
    if numbers.len() > MAX_LENGTH {
        return Err(Error::new(format!(
            "{} numbers are over the limit of {MAX_LENGTH}",
            numbers.len()
        )));
    }
    let zero = numbers
        .iter()
        .position(|&number| number == 0)
        .ok_or_else(|| Error::new("there is no 0"))?;
    Ok(File { numbers, zero })
}

/// Each number times `key`, modulo `lap`.
fn shifts(numbers: &[i64], key: u64, lap: u64) -> Vec<u32> {
    let (modulus, forward) = (Modulus::new(lap), key % lap);
    let shift = |&number: &i64| {
        let factor = if number < 0 { lap - forward } else { forward };
        modulus.reduce(modulus.reduce(number.unsigned_abs()) * factor) as u32
    };
    numbers.iter().map(shift).collect()
}

fn grove_sum(File { numbers, zero }: &File, key: i64, rounds: usize) -> i128 {
    // A number moves among the others, so one fewer step than there are numbers is a full lap.
    let shifts = shifts(numbers, key as u64, (numbers.len() as u64 - 1).max(1));
    let positions = ring::mix(&shifts, rounds).unwrap_or_else(|| splitting::mix(&shifts, rounds));
    let number_at = |offset: u32| {
        let wanted = (positions[*zero] + offset) % numbers.len() as u32;
        positions.iter().position(|&position| position == wanted).map_or(0, |index| numbers[index])
    };
    [1000, 2000, 3000]
        .into_iter()
        .map(|offset| i128::from(number_at(offset)) * i128::from(key))
        .sum()
}

fn part1(file: &File) -> i128 {
    grove_sum(file, 1, 1)
}

fn part2(file: &File) -> i128 {
    grove_sum(file, 811_589_153, 10)
}
