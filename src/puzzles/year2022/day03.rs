//! Rucksacks: the one letter that two halves, or three lines, have in common.
//!
//! A set of letters is one bit each in a word, so what sets share is their bitwise and.

mod generate;
mod promises;
mod quick;
mod shrink;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 3, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
        .fast(quick::shortcut())
}

pub struct Rucksack<'a> {
    line: &'a str,
    halves: [u64; 2],
}

fn parse(input: &str) -> Result<Vec<Rucksack<'_>>> {
    parse_lines(input, |line| {
        let line = line.run("letters", |byte| byte.is_ascii_alphabetic())?;
        if line.len() % 2 == 1 {
            return Err(Error::at(
                line,
                format!("expected an even number of letters, found {}", line.len()),
            ));
        }
        let (left, right) = line.as_bytes().split_at(line.len() / 2);
        let set = |half: &[u8]| half.iter().fold(0, |set, letter| set | 1 << (letter % 64));
        Ok(Rucksack { line, halves: [set(left), set(right)] })
    })
}

fn priority(shared: u64, line: &str, sharers: &str) -> Result<u64> {
    match (shared.count_ones(), u64::from(shared.trailing_zeros())) {
        (1, lower_case @ 32..) => Ok(lower_case - 32),
        (1, upper_case) => Ok(upper_case + 26),
        (count, _) => Err(Error::at(
            line,
            format!("expected {sharers} to share one letter, but they share {count}"),
        )),
    }
}

fn part1(rucksacks: &[Rucksack]) -> Result<u64> {
    rucksacks
        .iter()
        .map(|&Rucksack { line, halves: [left, right] }| priority(left & right, line, "the halves"))
        .sum()
}

fn part2(rucksacks: &[Rucksack]) -> Result<u64> {
    let (groups, left_over) = rucksacks.as_chunks::<3>();
    if let Some(first) = left_over.first() {
        return Err(Error::at(first.line, "this last group has fewer than three lines"));
    }
    let shared = |group: &[Rucksack; 3]| {
        group.iter().fold(!0, |all, one| all & (one.halves[0] | one.halves[1]))
    };
    groups.iter().map(|group| priority(shared(group), group[0].line, "three lines")).sum()
}
