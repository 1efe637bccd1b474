//! Extended polymerization: counting the letters of a word that doubles at every step.
//!
//! What happens between two letters depends on nothing else, so the word is kept as a count of each
//! pair. A rule turns its pair into two pairs and adds as many of its letter.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

pub fn solution() -> impl Solution {
    Solver::new(2021, 14, parse).part1(part1).part2(part2).cases(cases::ALL)
}

const LETTERS: usize = 26;

struct Manual {
    template: Vec<usize>,
    /// The left, the right and the inserted letter.
    rules: Vec<[usize; 3]>,
}

fn parse(input: &str) -> Result<Manual> {
    let number = |byte: u8| byte.is_ascii_uppercase().then(|| usize::from(byte - b'A'));
    let letter = |line: &mut Scanner| line.symbol("a capital letter", number);
    let mut scanner = Scanner::new(input.trim_ascii_start());
    let word = scanner.run("a capital letter", |byte| byte.is_ascii_uppercase())?;
    scanner.end_line()?;
    let (mut rules, mut inserted) = (Vec::new(), [[None; LETTERS]; LETTERS]);
    while !scanner.is_done() {
        let (source, left, right) = (scanner.rest(), letter(&mut scanner)?, letter(&mut scanner)?);
        scanner.expect("->")?;
        let middle = letter(&mut scanner)?;
        match inserted[left][right].replace(middle) {
            None => rules.push([left, right, middle]),
            Some(earlier) if earlier == middle => {}
            Some(_) => return Err(Error::at(source, "this pair already has another rule")),
        }
        scanner.end_line()?;
    }
    Ok(Manual { template: word.bytes().filter_map(number).collect(), rules })
}

fn letter_counts(Manual { template, rules }: &Manual, steps: usize) -> [u128; LETTERS] {
    let (mut letters, mut pairs) = ([0; LETTERS], [[0; LETTERS]; LETTERS]);
    template.iter().for_each(|&letter| letters[letter] += 1);
    template.windows(2).for_each(|pair| pairs[pair[0]][pair[1]] += 1);
    for _ in 0..steps {
        let uses = rules.iter().map(|&[left, right, _]| std::mem::take(&mut pairs[left][right]));
        for (&[left, right, middle], uses) in rules.iter().zip(uses.collect_vec()) {
            pairs[left][middle] += uses;
            pairs[middle][right] += uses;
            letters[middle] += uses;
        }
    }
    letters
}

/// The count of the commonest letter less that of the rarest.
fn spread(manual: &Manual, steps: usize) -> u128 {
    let present = letter_counts(manual, steps).into_iter().filter(|&count| count > 0);
    present.minmax().into_option().map_or(0, |(least, most)| most - least)
}

fn part1(manual: &Manual) -> u128 {
    spread(manual, 10)
}

fn part2(manual: &Manual) -> u128 {
    spread(manual, 40)
}
