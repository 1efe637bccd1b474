//! Tuning trouble: test every window in turn.

use itertools::Itertools;

pub fn solve(part: u8, input: &str) -> Option<usize> {
    let length = if part == 1 { 4 } else { 14 };
    let mut windows = input.as_bytes().windows(length);
    Some(windows.position(|window| window.iter().all_unique())? + length)
}
