//! Pairs of random lists, none equal to its partner or to a divider.

use advent_runner::toolkit::Rng;
use itertools::Itertools;

use super::compare;

pub fn input(rng: &mut Rng, scale: usize) -> String {
    let pairs = std::iter::repeat_with(|| [list(rng, 0), list(rng, 0)]);
    let is_decided = |[left, right]: &[String; 2]| {
        [left, right, "[[2]]", "[[6]]"]
            .into_iter()
            .array_combinations()
            .all(|[a, b]| compare(a, b).is_ne())
    };
    pairs
        .filter(is_decided)
        .take(150 * scale)
        .map(|[left, right]| format!("{left}\n{right}\n"))
        .join("\n")
}

fn list(rng: &mut Rng, depth: usize) -> String {
    let (length, nests) = (rng.range(0..=5), [100, 60, 50, 0][depth]);
    let mut item =
        || if rng.chance(nests) { list(rng, depth + 1) } else { rng.range(0..=10).to_string() };
    format!("[{}]", (0..length).map(|_: u8| item()).join(","))
}
