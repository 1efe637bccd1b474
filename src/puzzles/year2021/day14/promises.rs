//! A word, and a rule for every pair that can come of it.

use advent_runner::{Promises, Result};
use itertools::Itertools;

use super::{Manual, letter_counts, parse};
use crate::puzzles::common::promises::form;

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    form(promises, input, r"[A-Z]+\n\n([A-Z]{2} -> [A-Z]\n)+")?;
    let manual = parse(input)?;
    let Manual { template, rules } = &manual;
    promises.always(rules.len() + 2 == input.lines().count(), "no rule is listed twice")?;
    promises.usually(template.len() >= 2, "the word has at least two letters")?;
    let has_rule = |pair: &[usize]| rules.iter().any(|rule| rule[..2] == *pair);
    let is_closed = rules
        .iter()
        .all(|&[left, right, middle]| has_rule(&[left, middle]) && has_rule(&[middle, right]));
    promises.usually(is_closed && template.windows(2).all(has_rule), "every pair has a rule")?;
    promises.usually(
        uses_all_letters(&manual),
        "there are several letters, and ten steps bring in all of them",
    )
}

pub(super) fn uses_all_letters(manual: &Manual) -> bool {
    let (counts, letters) = (letter_counts(manual, 10), manual.rules.as_flattened());
    !letters.iter().all_equal() && letters.iter().all(|&letter| counts[letter] > 0)
}
