//! Aplenty: parts sorted by workflows of comparisons.
//!
//! Part two sends the box of all parts through the workflows, cutting it in two at each rule. The
//! workflows of real inputs form a tree, but any that no part goes round for ever will do.

mod generate;
mod parse;
mod promises;
mod quick;
mod shrink;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::budget::Budget;

const MAX_TESTS: usize = 30_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 19, parse::system)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

#[derive(Clone, Copy)]
enum Target {
    Accept,
    Reject,
    Rule(usize),
}

/// Sends a part to the first of `targets` if its `rating` is below `bound`, and else to the second.
struct Rule {
    rating: usize,
    bound: i128,
    targets: [Target; 2],
}

struct System {
    rules: Vec<Rule>,
    start: Target,
    parts: Vec<[i128; 4]>,
}

impl System {
    /// The rule `index`, for a part that has been through `depth` rules.
    fn rule(&self, index: usize, depth: usize) -> Result<&Rule> {
        if depth >= self.rules.len() {
            return Err(Error::new("the workflows send a part round in a circle"));
        }
        Ok(&self.rules[index])
    }
}

fn part1(system: &System) -> Result<i128> {
    let (mut total, mut budget) = (0, Budget::new(MAX_TESTS, "rules applied"));
    for part in &system.parts {
        let (mut target, mut depth) = (system.start, 0);
        while let Target::Rule(index) = target {
            let rule = system.rule(index, depth)?;
            target = rule.targets[usize::from(part[rule.rating] >= rule.bound)];
            depth += 1;
        }
        budget.spend(depth)?;
        if let Target::Accept = target {
            total += part.iter().sum::<i128>();
        }
    }
    Ok(total)
}

fn part2(system: &System) -> Result<u64> {
    let (mut total, mut budget) = (0, Budget::new(MAX_TESTS, "rules applied"));
    let mut boxes = vec![(system.start, 0, [[1_u64, 4001]; 4])];
    while let Some((target, depth, ranges)) = boxes.pop() {
        match target {
            Target::Accept => {
                total += ranges.iter().map(|[start, end]| end - start).product::<u64>()
            }
            Target::Reject => {}
            Target::Rule(index) => {
                budget.spend(1)?;
                let rule = system.rule(index, depth)?;
                let [start, end] = ranges[rule.rating];
                let cut = rule.bound.clamp(start.into(), end.into()) as u64;
                for (half, target) in [[start, cut], [cut, end]].into_iter().zip(rule.targets) {
                    if half[0] < half[1] {
                        let mut ranges = ranges;
                        ranges[rule.rating] = half;
                        boxes.push((target, depth + 1, ranges));
                    }
                }
            }
        }
    }
    Ok(total)
}
