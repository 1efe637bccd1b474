//! A word with repeated pairs, and a rule for every pair of its alphabet.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Cases, Promises, Result};
use itertools::Itertools;

use super::{Manual, letter_counts, parse};
use crate::puzzles::common::generate::first_solvable;
use crate::puzzles::common::promises::form;

pub const ALL: Cases = Cases::new(generate, check).shrinker(shrink).notes(notes);

fn generate(rng: &mut Rng, scale: Scale) -> String {
    let make = || {
        let mut letters = ('A'..='Z').collect_vec();
        rng.shuffle(&mut letters);
        letters.truncate(scale.side(10).max(rng.range(2..=3)));
        let template: String = (0..scale.of(20).max(6)).map(|_| rng.pick(&letters)).collect();
        let rule = |(left, right)| format!("{left}{right} -> {}\n", rng.pick(&letters));
        let mut rules = letters.iter().cartesian_product(&letters).map(rule).collect_vec();
        rng.shuffle(&mut rules);
        template + "\n\n" + &rules.concat()
    };
    first_solvable(make, |input| parse(input).is_ok_and(|manual| uses_all_letters(&manual)))
}

fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[A-Z]+\n\n([A-Z]{2} -> [A-Z]\n)+")?;
    let manual = parse(input)?;
    let Manual { template, rules } = &manual;
    promises.always(rules.len() + 2 == input.lines().count(), "no rule is listed twice")?;
    promises.usually(template.len() >= 2, "the word has at least two letters")?;
    let has_rule = |pair: &[usize]| rules.iter().any(|rule| rule[..2] == *pair);
    let is_closed = rules.iter().all(|&[a, b, new]| has_rule(&[a, new]) && has_rule(&[new, b]));
    promises.usually(is_closed && template.windows(2).all(has_rule), "every pair has a rule")?;
    let is_whole = uses_all_letters(&manual);
    promises.usually(is_whole, "there are several letters, and ten steps bring in all of them")
}

fn uses_all_letters(manual: &Manual) -> bool {
    let (counts, letters) = (letter_counts(manual, 10), manual.rules.as_flattened());
    !letters.iter().all_equal() && letters.iter().all(|&letter| counts[letter] > 0)
}

/// A smaller alphabet: a letter's rules go, and another letter takes its place everywhere else.
fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let mut letters = input.chars().filter(char::is_ascii_uppercase).unique().collect_vec();
    if letters.len() <= 2 {
        return None;
    }
    rng.shuffle(&mut letters);
    let (kept, dropped) = letters.split_at(rng.range(2..=letters.len() - 1));
    let is_kept = |line: &&str| line.split_once("->").is_none_or(|it| !it.0.contains(dropped));
    let text = input.lines().filter(is_kept).join("\n") + "\n";
    let replace = |text: String, &letter: &char| text.replace(letter, &rng.pick(kept).to_string());
    Some(dropped.iter().fold(text, replace))
}

fn notes() -> String {
    "A pair without a rule stays as it is. Two different rules for one pair are an error.".into()
}
