//! Extended polymerization: counting the letters of a word that doubles at every step.
//!
//! What happens between two letters depends on nothing else, so the word is kept as a count of each
//! pair. A rule turns its pair into two pairs and adds as many of its letter.

mod generate;
mod promises;
mod shrink;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};
use itertools::Itertools;

pub fn solution() -> impl Solution {
    Solver::new(2021, 14, parse)
        .part1(|manual: &Manual| spread(manual, 10))
        .part2(|manual: &Manual| spread(manual, 40))
        .scaled_generator(generate::input)
        .promises(promises::check)
        .shrinker(shrink::smaller)
}

const LETTERS: usize = 26;
/// The template is grown in pieces of this many pairs, whose counts fit in 64 bits after 40 steps.
const PIECE: usize = 1 << 23;

struct Manual {
    template: Vec<usize>,
    /// The left, the right and the inserted letter.
    rules: Vec<[usize; 3]>,
}

fn parse(input: &str) -> Result<Manual> {
    let letter = |line: &mut Scanner| {
        line.symbol("a capital letter", |byte| {
            byte.is_ascii_uppercase().then(|| usize::from(byte - b'A'))
        })
    };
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
    Ok(Manual { template: word.bytes().map(|byte| usize::from(byte - b'A')).collect(), rules })
}

fn letter_counts(Manual { template, rules }: &Manual, steps: usize) -> [u128; LETTERS] {
    // A pair is known by its rule. Those without one add no letters, and share a last number.
    let mut numbers = [[rules.len() as u16; LETTERS]; LETTERS];
    for (number, &[left, right, _]) in rules.iter().enumerate() {
        numbers[left][right] = number as u16;
    }
    let halves =
        |&[left, right, middle]: &[usize; 3]| [numbers[left][middle], numbers[middle][right]];
    let halves: Vec<_> = rules.iter().map(halves).collect();

    let mut letters = [0; LETTERS];
    template.iter().for_each(|&letter| letters[letter] += 1);
    for first in (1..template.len()).step_by(PIECE) {
        let [mut pairs, mut next, mut uses] = [(); 3].map(|()| vec![0_u64; rules.len() + 1]);
        for at in first..template.len().min(first + PIECE) {
            pairs[usize::from(numbers[template[at - 1]][template[at]])] += 1;
        }
        for _ in 0..steps {
            for ((&count, uses), &[left, right]) in pairs.iter().zip(&mut uses).zip(&halves) {
                *uses += count;
                next[left as usize] += count;
                next[right as usize] += count;
            }
            std::mem::swap(&mut pairs, &mut next);
            next.fill(0);
        }
        for (&[.., middle], &uses) in rules.iter().zip(&uses) {
            letters[middle] += u128::from(uses);
        }
    }
    letters
}

/// The count of the commonest letter less that of the rarest.
fn spread(manual: &Manual, steps: usize) -> u128 {
    let present = letter_counts(manual, steps).into_iter().filter(|&count| count > 0);
    present.minmax().into_option().map_or(0, |(least, most)| most - least)
}
