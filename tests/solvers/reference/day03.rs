//! Rucksacks: try all 52 letters against each pair of halves or group of lines.

use itertools::Itertools;

pub fn solve(part: u8, input: &str) -> Option<u64> {
    let lines = input.lines().collect_vec();
    if part == 1 {
        let halves = lines.iter().map(|line| line.split_at(line.len() / 2));
        halves.map(|(left, right)| shared_priority(&[left, right])).sum()
    } else if lines.len().is_multiple_of(3) {
        lines.chunks(3).map(shared_priority).sum()
    } else {
        None
    }
}

fn shared_priority(texts: &[&str]) -> Option<u64> {
    let letters = ('a'..='z').chain('A'..='Z').zip(1..);
    let shared = letters.filter(|&(letter, _)| texts.iter().all(|text| text.contains(letter)));
    shared.map(|(_, priority)| priority).exactly_one().ok()
}
