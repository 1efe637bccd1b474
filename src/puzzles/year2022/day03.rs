//! Rucksacks: the one letter that two halves, or three lines, have in common.
//!
//! A set of letters is one bit each in a word, so what sets share is their bitwise and.

mod cases;

use advent_runner::toolkit::parse_lines;
use advent_runner::{Error, Result, Solution, Solver};

pub fn solution() -> impl Solution {
    Solver::new(2022, 3, parse).part1(part1).part2(part2).cases(cases::ALL)
}

struct Rucksack<'a> {
    line: &'a str,
    left: u64,
    right: u64,
}

fn parse(input: &str) -> Result<Vec<Rucksack<'_>>> {
    parse_lines(input, |line| {
        let line = line.run("letters", |byte| byte.is_ascii_alphabetic())?;
        if line.len() % 2 == 1 {
            let problem = format!("expected an even number of letters, found {}", line.len());
            return Err(Error::at(line, problem));
        }
        let (left, right) = line.as_bytes().split_at(line.len() / 2);
        let set = |half: &[u8]| half.iter().fold(0, |set, letter| set | 1 << (letter % 64));
        Ok(Rucksack { line, left: set(left), right: set(right) })
    })
}

/// A letter's bit is its code modulo 64, so `A` is bit 1 and `a` is bit 33.
fn priority(shared: u64, line: &str, sharers: &str) -> Result<u64> {
    let (count, bit) = (shared.count_ones(), u64::from(shared.trailing_zeros()));
    if count != 1 {
        let problem = format!("expected {sharers} to share one letter, but they share {count}");
        return Err(Error::at(line, problem));
    }
    Ok(if bit > 32 { bit - 32 } else { bit + 26 })
}

fn part1(rucksacks: &[Rucksack]) -> Result<u64> {
    rucksacks.iter().map(|one| priority(one.left & one.right, one.line, "the halves")).sum()
}

fn part2(rucksacks: &[Rucksack]) -> Result<u64> {
    let (groups, left_over) = rucksacks.as_chunks::<3>();
    if let Some(first) = left_over.first() {
        return Err(Error::at(first.line, "this last group has fewer than three lines"));
    }
    let shared =
        |group: &[Rucksack]| group.iter().fold(!0, |all, one| all & (one.left | one.right));
    groups.iter().map(|group| priority(shared(group), group[0].line, "three lines")).sum()
}
