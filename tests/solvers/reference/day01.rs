//! Calorie counting: sum each group and sort the sums.

use itertools::Itertools;

use super::numbers;

pub fn solve(part: u8, input: &str) -> Option<u128> {
    let sums = input.split("\n\n").map(|group| numbers::<u128>(group).iter().sum::<u128>());
    let largest_first = sums.sorted().rev().collect_vec();
    let wanted = if part == 1 { 1 } else { 3 };
    Some(largest_first.get(..wanted)?.iter().sum())
}
