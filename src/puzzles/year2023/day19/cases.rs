//! A tree of workflows. Every rule cuts the parts that reach it, and many ratings lie on a rule's
//! bound.

use std::collections::{BTreeMap, VecDeque};

use advent_runner::toolkit::{Rng, Scale, integers};
use advent_runner::{Cases, Part, Promises, Result};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

use super::{MAX_TESTS, parse, sort_all};
use crate::puzzles::common::generate::lines;
use crate::puzzles::common::promises::each_line;
use crate::puzzles::common::random::names;
use crate::puzzles::common::shrink::bite;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let mut names = names(rng, scale.of(570).max(2), 3);
    let mut waiting = VecDeque::from([("in".to_owned(), [[1, 4000]; 4])]);
    let (mut workflows, mut bounds) = (Vec::new(), [1, 1, 4000, 4000].map(|bound| vec![bound]));
    while let Some((name, mut ranges)) = waiting.pop_front() {
        let mut send = |rng: &mut Rng, ranges: [[i32; 2]; 4]| {
            let can_be_cut = ranges.iter().any(|[low, high]| high - low > 1);
            let goes_on = can_be_cut && (waiting.is_empty() || rng.chance(65));
            match goes_on.then(|| names.pop()).flatten() {
                Some(next) => {
                    waiting.push_back((next.clone(), ranges));
                    next
                }
                None => rng.pick(&["A", "R"]).to_owned(),
            }
        };
        let mut rules = String::new();
        for _ in 0..rng.range(1..=3) {
            let wide = ranges.iter().positions(|[low, high]| high - low > 1).collect_vec();
            if wide.is_empty() {
                break;
            }
            let (rating, side) = (rng.pick(&wide), rng.range(0..=1));
            let bound = rng.range(ranges[rating][0] + 1..=ranges[rating][1] - 1);
            bounds[rating].push(bound);
            let mut taken = ranges;
            (taken[rating][1 - side], ranges[rating][side]) = (bound + [-1, 1][side], bound);
            let (letter, sign) = (&"xmas"[rating..=rating], &"<>"[side..=side]);
            rules += &format!("{letter}{sign}{bound}:{},", send(rng, taken));
        }
        workflows.push(format!("{name}{{{rules}{}}}\n", send(rng, ranges)));
    }
    rng.shuffle(&mut workflows);
    let parts = lines(scale.of(200).max(4), |_| {
        let [x, m, a, s] = [0, 1, 2, 3].map(|rating| match rng.chance(40) {
            true => rng.pick(&bounds[rating]),
            false => rng.range(1..=4000),
        });
        format!("{{x={x},m={m},a={a},s={s}}}")
    });
    format!("{}\n{parts}", workflows.concat())
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    let (workflows, parts) = input.split_once("\n\n").unwrap_or_default();
    each_line(promises, workflows, r"[a-z]+\{([xmas][<>]%:([a-z]+|A|R),)*([a-z]+|A|R)\}")?;
    each_line(promises, parts, r"\{x=%,m=%,a=%,s=%\}")?;
    let is_rating = integers::<u64>(input)?.iter().all(|number| (1..=4000).contains(number));
    promises.always(is_rating, "ratings are from 1 to 4000")?;
    let workflows = split(workflows);
    for (name, rules) in &workflows {
        promises.usually((2..=3).contains(&name.len()), "a workflow's name has 2 or 3 letters")?;
        promises.usually(rules.len() > 1, "each workflow has a test")?;
    }
    let targets = workflows.values().flatten().map(|rule| rule.1).chain(["in"]);
    let named = targets.filter(|target| !["A", "R"].contains(target));
    let is_tree = named.sorted_unstable().eq(workflows.keys().copied());
    promises.usually(is_tree, "each workflow but `in` is named by exactly one rule")?;
    let tests = input.matches(':').count();
    let all_cut = is_tree && (promises.part() == Part::One || sort_all(&parse(input)?)?.1 == tests);
    let promise = "each test holds for some of the ratings that reach it, and fails for others";
    promises.usually(all_cut, promise)
}

/// A test with its colon, which the last rule of a workflow lacks, and a target.
type Rule<'a> = (&'a str, &'a str);

fn split<'a>(workflows: &'a str) -> BTreeMap<&'a str, Vec<Rule<'a>>> {
    let rule = |rule: &'a str| rule.split_at(rule.find(':').map_or(0, |at| at + 1));
    let lines = workflows.lines().filter_map(|line| line.trim_end_matches('}').split_once('{'));
    lines.map(|(name, rules)| (name, rules.split(',').map(rule).collect())).collect()
}

fn reached<'a>(workflows: &BTreeMap<&'a str, Vec<Rule<'a>>>) -> Vec<&'a str> {
    bfs_reach("in", |&name| workflows.get(name).into_iter().flatten().map(|rule| rule.1))
        .filter(|name| workflows.contains_key(name))
        .collect()
}

/// Starts from a later workflow, or ends some rules in `A` or `R`, and drops what is then unused.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let (lines, parts) = input.split_once("\n\n")?;
    let mut workflows = split(lines);
    let names = reached(&workflows);
    // Those nearest to `in` take most with them.
    let name = *names.get(bite(rng, names.len()) - 1)?;
    let mut rules = workflows.remove(name)?;
    let index = rng.range(0..=rules.len() - 1);
    match rng.range(0..=3) {
        0 | 1 => rules[index].1 = rng.pick(&["A", "R"]),
        2 => _ = rules.drain(index..(index + bite(rng, rules.len())).min(rules.len() - 1)),
        _ => rules = workflows.get(rules[index].1)?.clone(),
    }
    workflows.insert(name, rules);
    let kept = reached(&workflows);
    let names = lines.lines().filter_map(|line| line.split('{').next());
    let mut lines = names.filter(|name| kept.contains(name)).map(|name| {
        let rules = workflows[name].iter().map(|(test, target)| format!("{test}{target}"));
        format!("{name}{{{}}}\n", rules.format(","))
    });
    Some(format!("{}\n{parts}", lines.join("")))
}

fn notes() -> String {
    format!(
        "Workflows need not form a tree, but a part that goes round in a circle is an error. At \
         most {MAX_TESTS} rules are applied."
    )
}
