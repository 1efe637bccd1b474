//! Aplenty: parts sorted by workflows of comparisons.
//!
//! Part two sends the box of all parts through the workflows, cutting it in two at each rule. The
//! workflows of real inputs form a tree, but any that no part goes round for ever will do.

mod cases;

use advent_runner::toolkit::{Scanner, parse_lines};
use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashMap;

use crate::puzzles::common::budget::Budget;

const MAX_TESTS: usize = 30_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2023, 19, parse).part1(part1).part2(part2).cases(cases::ALL)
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

fn parse(input: &str) -> Result<System> {
    let mut text = Scanner::new(input);
    let mut targets = FxHashMap::from_iter([("A", Target::Accept), ("R", Target::Reject)]);
    // For each rule, the side that leads to a name, and that name. The other leads to the next rule.
    let (mut rules, mut links) = (Vec::new(), Vec::new());
    while !text.is_done() && text.peek() != Some(b'{') {
        let name = text.word()?;
        if targets.insert(name, Target::Rule(rules.len())).is_some() {
            return Err(Error::at(name, format!("the name `{name}` is already taken")));
        }
        text.expect("{")?;
        loop {
            let (word, targets) = (text.word()?, [Target::Rule(rules.len() + 1); 2]);
            if text.eat("}") {
                // The last rule is a test that every part passes.
                rules.push(Rule { rating: 0, bound: i128::MAX, targets });
                links.push((0, word));
                break;
            }
            let side =
                text.symbol("`<`, `>` or `}`", |is| b"<>".iter().position(|&it| it == is))?;
            let rating = ["x", "m", "a", "s"].iter().position(|&rating| rating == word);
            let rating = rating.ok_or_else(|| Error::at(word, "expected `x`, `m`, `a` or `s`"))?;
            let bound = i128::from(text.integer::<u64>()?) + side as i128;
            rules.push(Rule { rating, bound, targets });
            text.expect(":")?;
            links.push((side, text.word()?));
            text.expect(",")?;
        }
        text.end_line()?;
    }
    for (rule, (side, name)) in rules.iter_mut().zip(links) {
        let missing = || Error::at(name, format!("there is no workflow `{name}`"));
        rule.targets[side] = *targets.get(name).ok_or_else(missing)?;
    }
    let start = *targets.get("in").ok_or_else(|| Error::new("there is no workflow `in`"))?;
    Ok(System { rules, start, parts: parse_lines(text.rest(), parse_part)? })
}

fn parse_part(line: &mut Scanner) -> Result<[i128; 4]> {
    let mut rating = |lead, name| -> Result<i128> {
        line.expect(lead)?;
        line.expect(name)?;
        Ok(line.integer_after::<u64>("=")?.into())
    };
    let part = [rating("{", "x")?, rating(",", "m")?, rating(",", "a")?, rating(",", "s")?];
    line.expect("}").map(|()| part)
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
    Ok(sort_all(system)?.0)
}

/// How many of all possible parts are accepted, and how many rules cut a box in two on the way.
fn sort_all(system: &System) -> Result<(u64, usize)> {
    let (mut total, mut cuts, mut budget) = (0, 0, Budget::new(MAX_TESTS, "rules applied"));
    let mut boxes = vec![(system.start, 0, [[1_u64, 4001]; 4])];
    while let Some((target, depth, ranges)) = boxes.pop() {
        match target {
            Target::Accept => total += ranges.iter().map(|[from, to]| to - from).product::<u64>(),
            Target::Reject => {}
            Target::Rule(index) => {
                budget.spend(1)?;
                let rule = system.rule(index, depth)?;
                let [start, end] = ranges[rule.rating];
                let cut = rule.bound.clamp(start.into(), end.into()) as u64;
                cuts += usize::from(start < cut && cut < end);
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
    Ok((total, cuts))
}
