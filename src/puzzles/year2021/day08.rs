//! Seven segment search: reading displays whose wires are mixed up.
//!
//! A wire is told by how many of the ten digits light it. That leaves two pairs in doubt, which the
//! digit 4 settles, since it has just one wire of each.

mod generate;
mod promises;
mod quick;

use advent_runner::toolkit::Scanner;
use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::some_lines;

pub fn solution() -> impl Solution {
    Solver::new(2021, 8, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
        .fast(quick::shortcut())
}

/// A set of wires or segments, with `a` as the lowest bit.
type Pattern = u8;

const DIGITS: [Pattern; 10] = [
    0b1110111, 0b0100100, 0b1011101, 0b1101101, 0b0101110, 0b1101011, 0b1111011, 0b0100101,
    0b1111111, 0b1101111,
];

const NO_DIGIT: u8 = 10;

static DIGIT_OF: [u8; 256] = {
    let (mut digits, mut digit) = ([NO_DIGIT; 256], 0);
    while digit < DIGITS.len() {
        digits[DIGITS[digit] as usize] = digit as u8;
        digit += 1;
    }
    digits
};

/// The segment that a number of digits light, among those that 4 lacks and among those that it has.
const SEGMENTS: [[Pattern; 11]; 2] =
    [[0, 0, 0, 0, 16, 0, 0, 64, 1, 0, 0], [0, 0, 0, 0, 0, 0, 2, 8, 4, 32, 0]];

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
    outputs.filter(|pattern| matches!(sum_of_bytes(spread(*pattern)), 2 | 3 | 4 | 7)).count()
}

fn part2(entries: &[Entry]) -> Result<usize> {
    let read = |entry: &Entry| {
        let fault = |problem| Error::at(entry.source, problem);
        let wiring = wiring(&entry.patterns)
            .ok_or_else(|| fault("no wiring makes these patterns the ten digits"))?;
        entry.output.iter().try_fold(0, |number, &shown| match digit(shown, wiring) {
            NO_DIGIT => Err(fault("an output is none of the ten patterns")),
            digit => Ok(10 * number + usize::from(digit)),
        })
    };
    entries.iter().map(read).sum()
}

/// A byte for each wire, which is 1 if `pattern` has it.
fn spread(pattern: Pattern) -> u64 {
    (u64::from(pattern) * 0x0000_0408_1020_4081) & 0x0101_0101_0101_0101
}

/// A byte for each wire, with the bit of the segment that it lights.
fn wiring(patterns: &[Pattern; 10]) -> Option<u64> {
    let (mut uses, mut four) = (0, 0);
    for &pattern in patterns {
        uses += spread(pattern);
        four = if sum_of_bytes(spread(pattern)) == 4 { spread(pattern) } else { four };
    }
    let (mut wiring, mut segments) = (0, 0);
    for shift in [0, 8, 16, 24, 32, 40, 48] {
        let segment = SEGMENTS[(four >> shift & 1) as usize][(uses >> shift & 15) as usize];
        (wiring, segments) = (wiring | u64::from(segment) << shift, segments | segment);
    }
    let digits = patterns.iter().fold(0, |digits, &pattern| digits | 1 << digit(pattern, wiring));
    (segments == DIGITS[8] && digits == (1 << 10) - 1).then_some(wiring)
}

fn sum_of_bytes(bytes: u64) -> u8 {
    (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
}

fn digit(pattern: Pattern, wiring: u64) -> u8 {
    DIGIT_OF[usize::from(sum_of_bytes((spread(pattern) * 255) & wiring))]
}
