//! Different random pairs, most of them as deep as they may be.

use advent_runner::toolkit::{Rng, Scale};
use advent_runner::{Part, Promises, Result};
use itertools::Itertools;

use super::MAX_NUMBERS;
use crate::puzzles::common::promises::{each_line, needed_by};

pub fn generate(rng: &mut Rng, scale: Scale) -> String {
    let numbers = std::iter::repeat_with(|| element(rng, 0) + "\n").unique();
    numbers.take(scale.of(100).clamp(3, MAX_NUMBERS)).collect()
}

fn element(rng: &mut Rng, depth: usize) -> String {
    if rng.chance([100, 88, 75, 62, 0][depth]) {
        format!("[{},{}]", element(rng, depth + 1), element(rng, depth + 1))
    } else {
        rng.range(0..=9).to_string()
    }
}

pub fn check(input: &str, promises: &Promises) -> Result<()> {
    each_line(promises, input, r"[\[\],0-9]+")?;
    needed_by(promises, Part::Two, input.lines().count() >= 2, "there are at least two numbers")?;
    promises.usually(input.lines().all_unique(), "the numbers differ")
}

/// A pair gives way to one of the two elements in it.
pub fn shrink(input: &str, rng: &mut Rng) -> Option<String> {
    let open = rng.pick(&input.bytes().positions(|byte| byte == b'[').collect_vec());
    let comma = end_of_element(input, open + 1)?;
    let close = end_of_element(input, comma + 1)?;
    let kept = if rng.chance(50) { open + 1..comma } else { comma + 1..close };
    Some([&input[..open], &input[kept], &input[close + 1..]].concat())
}

fn end_of_element(input: &str, start: usize) -> Option<usize> {
    let mut depth = 0;
    let last = input[start..].find(|symbol| {
        depth += i32::from(symbol == '[') - i32::from(symbol == ']');
        depth == 0
    })?;
    Some(start + last + 1)
}

pub fn notes() -> String {
    format!(
        "Each line must be reduced already. Part 2 takes at most {MAX_NUMBERS} numbers. It may \
         add two equal lines, but not a line to itself."
    )
}
