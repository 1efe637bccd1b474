//! Seven segment search: reading displays whose wires are mixed up.
//!
//! A wire is told by how many of the ten digits light it. That leaves two pairs in doubt, which the
//! digit 4 settles, since it has just one wire of each.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 8, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// A set of wires or segments, with `a` as the lowest bit.
type Pattern = u8;

const DIGITS: [Pattern; 10] = [
    0b1110111, 0b0100100, 0b1011101, 0b1101101, 0b0101110, 0b1101011, 0b1111011, 0b0100101,
    0b1111111, 0b1101111,
];

/// For each segment, how many digits light it, and whether 4 is one of them.
const SEGMENTS: [(usize, bool); 7] =
    [(8, false), (6, true), (8, true), (7, true), (4, false), (9, true), (7, false)];

struct Entry<'a> {
    source: &'a str,
    patterns: [Pattern; 10],
    output: [Pattern; 4],
}

fn parse(input: &str) -> Result<Vec<Entry<'_>>> {
    some_lines(input, "a display's patterns", |line| {
        let mut entry = Entry { source: line.rest(), patterns: [0; 10], output: [0; 4] };
        read_patterns(line, &mut entry.patterns)?;
        line.expect("|")?;
        // The statement breaks its lines after the bar.
        if line.at_line_end() {
            line.end_line()?;
        }
        read_patterns(line, &mut entry.output)?;
        Ok(entry)
    })
}

fn read_patterns(line: &mut Scanner, patterns: &mut [Pattern]) -> Result<()> {
    for pattern in patterns {
        let word = line.run("letters from `a` to `g`", |byte| matches!(byte, b'a'..=b'g'))?;
        *pattern = word.bytes().fold(0, |wires, letter| wires | 1 << (letter - b'a'));
        if pattern.count_ones() as usize != word.len() {
            return Err(Error::at(word, "this pattern repeats a letter"));
        }
    }
    Ok(())
}

fn part1(entries: &[Entry]) -> usize {
    let outputs = entries.iter().flat_map(|entry| entry.output);
    outputs.filter(|pattern| matches!(pattern.count_ones(), 2 | 3 | 4 | 7)).count()
}

/// The pattern of each digit from 0 to 9, if some wiring makes `patterns` just those.
fn decode(patterns: &[Pattern; 10]) -> Option<[Pattern; 10]> {
    let four = patterns.iter().find(|pattern| pattern.count_ones() == 4)?;
    // The wire of each segment.
    let mut wires = [0; 7];
    for wire in [1, 2, 4, 8, 16, 32, 64] {
        let uses = patterns.iter().filter(|&pattern| pattern & wire != 0).count();
        wires[SEGMENTS.iter().position(|&marks| marks == (uses, four & wire != 0))?] = wire;
    }
    let rewire = |digit: Pattern| (0..7).map(|at| wires[at] * (digit >> at & 1)).sum();
    let digits = DIGITS.map(rewire);
    (!wires.contains(&0) && digits.iter().all(|digit| patterns.contains(digit))).then_some(digits)
}

fn part2(entries: &[Entry]) -> Result<usize> {
    let read = |entry: &Entry| {
        let fault = |problem| Error::at(entry.source, problem);
        let digits = decode(&entry.patterns)
            .ok_or_else(|| fault("no wiring makes these patterns the ten digits"))?;
        entry.output.iter().try_fold(0, |number, shown| {
            let digit = digits.iter().position(|digit| digit == shown);
            Ok(10 * number + digit.ok_or_else(|| fault("an output is none of the ten patterns"))?)
        })
    };
    entries.iter().map(read).sum()
}
