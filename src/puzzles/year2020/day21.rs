//! Allergen assessment: which ingredient holds which allergen.
//!
//! An allergen's candidates are the ingredients of every food that lists it. If the allergens can
//! be matched to candidates at all, each candidate has one in some matching: an ingredient that has
//! none can take over any allergen for which it is a candidate.

mod cases;

use advent_runner::{Error, Result, Solution, Solver};

use super::matching::{MAX_STEPS, Matching, assign, is_only};
use super::only::{none, several};
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::parse::{Names, some_lines};

const PLACING: &str = "way to give each allergen an ingredient of its own";

pub fn solution() -> impl Solution {
    Solver::new(2020, 21, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Ingredient<'a> {
    name: &'a str,
    count: usize,
    last_food: usize,
}

struct Foods<'a> {
    ingredients: Vec<Ingredient<'a>>,
    allergens: Vec<&'a str>,
    /// For each allergen.
    candidates: Vec<Vec<usize>>,
}

fn parse(input: &str) -> Result<Foods<'_>> {
    let (mut ingredients, mut ingredient_names) = (Vec::new(), Names::default());
    let (mut allergens, mut candidates) = (Names::default(), Vec::<Vec<usize>>::new());
    let (mut food, mut budget) = (0, Budget::new(MAX_STEPS / 4, "candidates for the allergens"));
    some_lines(input, "a food", |line| {
        food += 1;
        let mut listed = Vec::new();
        while listed.is_empty() || !(line.at_line_end() || line.peek() == Some(b'(')) {
            let name = line.word()?;
            let id = ingredient_names.number(name);
            if id == ingredients.len() {
                ingredients.push(Ingredient { name, count: 0, last_food: 0 });
            }
            ingredients[id].count += 1;
            if std::mem::replace(&mut ingredients[id].last_food, food) != food {
                listed.push(id);
            }
        }
        if line.at_line_end() {
            return Ok(());
        }
        line.expect("(contains")?;
        loop {
            let name = line.word()?;
            let id = allergens.number(name);
            if id == candidates.len() {
                candidates.push(listed.clone());
            }
            budget.spend(candidates[id].len())?;
            candidates[id].retain(|&ingredient| ingredients[ingredient].last_food == food);
            if candidates[id].is_empty() {
                return Err(Error::at(name, "no ingredient is in every food with this allergen"));
            } else if !line.eat(",") {
                return line.expect(")");
            }
        }
    })?;
    Ok(Foods { ingredients, allergens: allergens.list, candidates })
}

fn part1(foods: &Foods) -> Result<usize> {
    matching(foods)?;
    let mut counts: Vec<usize> = foods.ingredients.iter().map(|it| it.count).collect();
    foods.candidates.iter().flatten().for_each(|&ingredient| counts[ingredient] = 0);
    Ok(counts.iter().sum())
}

fn part2(foods: &Foods) -> Result<String> {
    let matching = matching(foods)?;
    if foods.allergens.is_empty() {
        return Err(none("allergen"));
    } else if !is_only(&foods.candidates, &matching) {
        return Err(several(PLACING));
    }
    let mut pairs: Vec<(&str, usize)> =
        foods.allergens.iter().copied().zip(matching.places).collect();
    pairs.sort_unstable();
    Ok(pairs.iter().map(|&(_, id)| foods.ingredients[id].name).collect::<Vec<_>>().join(","))
}

fn matching(foods: &Foods) -> Result<Matching> {
    assign(&foods.candidates, foods.ingredients.len())?.ok_or_else(|| none(PLACING))
}
