//! Cafeteria: which numbers lie in some range, and how many could.
//!
//! Once the ranges are sorted and merged, a number is found by bisection and their sizes add up.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::ranges::{Ids, holding, merged, range};

pub fn solution() -> impl Solution {
    Solver::new(2025, 5, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Database {
    /// In rising order, without overlaps.
    fresh: Vec<Ids>,
    ingredients: Vec<u64>,
}

/// The ranges end at the first line without a `-`, so blank lines do not matter.
fn parse(input: &str) -> Result<Database> {
    let (mut text, mut fresh) = (Scanner::new(input), Vec::new());
    while !text.is_done() && (fresh.is_empty() || text.clone().rest_of_line().contains('-')) {
        fresh.push(range(&mut text)?);
        text.end_line()?;
    }
    Ok(Database { fresh: merged(fresh), ingredients: parse_lines(text.rest(), Scanner::integer)? })
}

fn part1(Database { fresh, ingredients }: &Database) -> usize {
    ingredients.iter().filter(|&&id| holding(fresh, id).is_some()).count()
}

fn part2(database: &Database) -> u128 {
    database.fresh.iter().map(|(first, last)| u128::from(last - first) + 1).sum()
}
