//! A tree of workflows in which every rule matters, and parts with ratings from 1 to 4000.

use advent_runner::toolkit::integers;
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::{System, Target, parse};
use crate::puzzles::common::promises::each_line;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    let (workflows, parts) = input.split_once("\n\n").unwrap_or_default();
    each_line(promises, workflows, r"[a-z]+\{([xmas][<>]%:([a-z]+|A|R),)*([a-z]+|A|R)\}")?;
    each_line(promises, parts, r"\{x=%,m=%,a=%,s=%\}")?;
    let is_rating = integers::<u64>(input)?.iter().all(|number| (1..=4000).contains(number));
    promises.always(is_rating, "ratings are from 1 to 4000")?;
    let (mut names, mut targets) = (Vec::new(), vec!["in"]);
    for line in workflows.lines() {
        let (name, rules) = line.trim_end_matches('}').split_once('{').unwrap_or_default();
        promises.usually((2..=3).contains(&name.len()), "a workflow's name has 2 or 3 letters")?;
        promises.usually(rules.contains(','), "each workflow has a test")?;
        names.push(name);
        targets.extend(rules.split(',').filter_map(|rule| rule.rsplit(':').next()));
    }
    targets.retain(|&target| target != "A" && target != "R");
    let is_tree = names.iter().sorted_unstable().eq(targets.iter().sorted_unstable());
    promises.usually(is_tree, "each workflow but `in` is named by exactly one rule")?;
    promises.usually(
        is_tree && (promises.part() == Part::One || all_rules_cut(&parse::system(input)?)),
        "each test holds for some of the ratings that reach it, and fails for others",
    )
}

/// The workflows must form a tree.
fn all_rules_cut(system: &System) -> bool {
    let mut boxes = vec![(system.start, [[1, 4001]; 4])];
    while let Some((target, ranges)) = boxes.pop() {
        let Target::Rule(index) = target else { continue };
        let rule = &system.rules[index];
        let [start, end] = ranges[rule.rating];
        if rule.bound == i128::MAX {
            boxes.push((rule.targets[0], ranges));
        } else if start < rule.bound && rule.bound < end {
            let (mut below, mut above) = (ranges, ranges);
            (below[rule.rating][1], above[rule.rating][0]) = (rule.bound, rule.bound);
            boxes.extend(rule.targets.into_iter().zip([below, above]));
        } else {
            return false;
        }
    }
    true
}
