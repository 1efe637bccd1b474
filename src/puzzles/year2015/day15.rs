//! Science for hungry people: the mix of 100 spoons with the greatest product of four sums.
//!
//! The amounts are chosen in turn. A start is given up if it could not beat the best mix even with
//! the best of each property in every spoon to come, or if it could not have the calories wanted.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::some_lines;

const PROPERTIES: [&str; 5] = ["capacity", "durability", "flavor", "texture", "calories"];
const CALORIES: usize = 4;
const WANTED_CALORIES: i64 = 500;
const SPOONS: i64 = 100;
/// With this limit a score fits in 128 bits.
const MAX_VALUE: i64 = 10_000_000;
const MAX_INGREDIENTS: usize = 1000;
const MAX_MIXES: usize = 120_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2015, 15, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

type Values = [i64; 5];

fn parse(input: &str) -> Result<Vec<Values>> {
    let ingredients = some_lines(input, "an ingredient", |line| {
        line.word()?;
        let mut values = [0; 5];
        for (index, property) in PROPERTIES.iter().enumerate() {
            line.expect(if index == 0 { ":" } else { "," })?;
            line.expect(property)?;
            let source = line.rest();
            values[index] = line.integer()?;
            if !(-MAX_VALUE..=MAX_VALUE).contains(&values[index]) {
                return Err(Error::at(source, format!("this is past the limit of {MAX_VALUE}")));
            }
        }
        Ok(values)
    })?;
    if ingredients.len() > MAX_INGREDIENTS {
        return Err(Error::new(format!("the list is past the limit of {MAX_INGREDIENTS} lines")));
    }
    Ok(ingredients)
}

fn part1(ingredients: &[Values]) -> Result<u128> {
    best_score(ingredients, None)
}

fn part2(ingredients: &[Values]) -> Result<u128> {
    best_score(ingredients, Some(WANTED_CALORIES))
}

/// An ingredient, with the extremes among it and all before it.
struct Choice {
    values: Values,
    highest: Values,
    fewest_calories: i64,
}

fn best_score(ingredients: &[Values], calories: Option<i64>) -> Result<u128> {
    let (mut highest, mut fewest_calories, mut choices) = ([i64::MIN; 5], i64::MAX, Vec::new());
    for &values in ingredients {
        highest = std::array::from_fn(|property| highest[property].max(values[property]));
        fewest_calories = fewest_calories.min(values[CALORIES]);
        choices.push(Choice { values, highest, fewest_calories });
    }
    let mut search = Search { calories, best: None, budget: Budget::new(MAX_MIXES, "mixes") };
    search.mix(&choices, [0; 5], SPOONS)?;
    search.best.ok_or_else(|| Error::new("no mix has exactly 500 calories"))
}

struct Search {
    calories: Option<i64>,
    best: Option<u128>,
    budget: Budget,
}

impl Search {
    /// Shares `spoons` among `choices`, on top of `sums`.
    fn mix(&mut self, choices: &[Choice], sums: Values, spoons: i64) -> Result<()> {
        self.budget.spend(1)?;
        let (last, others) = choices.split_last().expect("the first choice takes all that is left");
        let most = add(sums, last.highest, spoons);
        let calories = sums[CALORIES] + spoons * last.fewest_calories..=most[CALORIES];
        if self.calories.is_some_and(|wanted| !calories.contains(&wanted)) {
            return Ok(());
        }
        let [a, b, c, d] = [0, 1, 2, 3].map(|property| most[property].max(0) as u64);
        let score = Some(u128::from(a * b) * u128::from(c * d));
        if score <= self.best {
            return Ok(());
        } else if others.is_empty() || spoons == 0 {
            self.best = score;
            return Ok(());
        }
        // An even share comes first, since a good score found early rules out more.
        let even = spoons / choices.len() as i64;
        for amount in (even..=spoons).chain((0..even).rev()) {
            self.mix(others, add(sums, last.values, amount), spoons - amount)?;
        }
        Ok(())
    }
}

fn add(sums: Values, values: Values, spoons: i64) -> Values {
    std::array::from_fn(|property| sums[property] + spoons * values[property])
}
