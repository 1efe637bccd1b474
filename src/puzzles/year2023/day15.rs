//! Lens library: a hash function, and the boxes of lenses that it sorts labels into.
//!
//! A lens's place in its box depends only on when it went in, so one table from label to lens,
//! sorted by that time at the end, stands for all the boxes.

mod cases;

use std::borrow::Cow;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;
use rustc_hash::FxHashMap;

pub fn solution() -> impl Solution {
    Solver::new(2023, 15, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Step<'a> {
    /// Without line breaks.
    text: Cow<'a, str>,
    label_length: usize,
    /// `None` takes the lens out.
    focal_length: Option<u32>,
}

fn parse(input: &str) -> Result<Vec<Step<'_>>> {
    let mut steps = Vec::with_capacity(input.len() / 5);
    for step in input.split([',']) {
        steps.push(parse_step(step.trim_ascii())?);
    }
    Ok(steps)
}

fn parse_step(source: &str) -> Result<Step<'_>> {
    let text: Cow<str> = match source.bytes().any(|byte| byte == b'\n') {
        true => Cow::Owned(source.lines().map(str::trim_ascii).collect()),
        false => Cow::Borrowed(source),
    };
    let label_length = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    let focal_length = match &text.as_bytes()[label_length..] {
        [b'-'] if label_length > 0 => None,
        [b'=', digits @ ..] if label_length > 0 && digits.iter().all(u8::is_ascii_digit) => {
            let number = Scanner::new(&text[label_length + 1..]).integer();
            Some(number.map_err(|error| Error::at(source, error))?)
        }
        _ => return Err(Error::at(source, "expected a step such as `ab=1` or `ab-`")),
    };
    Ok(Step { text, label_length, focal_length })
}

fn hash(text: &str) -> u8 {
    text.bytes().fold(0, |hash, byte| hash.wrapping_add(byte).wrapping_mul(17))
}

fn part1(steps: &[Step]) -> u64 {
    steps.iter().map(|step| u64::from(hash(&step.text))).sum()
}

fn part2(steps: &[Step]) -> u128 {
    let mut lenses = FxHashMap::default();
    for (time, step) in steps.iter().enumerate() {
        let label = &step.text[..step.label_length];
        match step.focal_length {
            Some(length) => lenses.entry(label).or_insert((time, 0)).1 = length,
            None => _ = lenses.remove(label),
        }
    }
    let (mut filled, mut power) = ([0; 256], 0);
    for (label, (_, length)) in lenses.into_iter().sorted_unstable_by_key(|lens| lens.1.0) {
        let number = usize::from(hash(label));
        filled[number] += 1;
        power += (number as u128 + 1) * filled[number] * u128::from(length);
    }
    power
}
