//! Chocolate charts: digits in a list that two pointers keep adding to.
//!
//! Nothing tells a digit without those before it, so the list is built. Part two looks through it
//! after each stretch, with the latest digits packed into one number.

mod cases;
mod fast;

use advent_runner::{Error, Result, Solution, Solver};

use crate::puzzles::common::parse::only_line;

const MAX_DIGITS: usize = 50_000_000;
/// The digits that fit in 64 bits, at four bits each.
const WINDOW: usize = 16;

pub fn solution() -> impl Solution {
    Solver::new(2018, 14, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

struct Board {
    digits: Vec<u8>,
    pointers: (usize, usize),
}

impl Board {
    fn new() -> Self {
        Self { digits: vec![3, 7], pointers: (0, 1) }
    }

    /// Plays rounds until there are at least `wanted` digits.
    fn grow(&mut self, wanted: usize) {
        let (mut length, (mut first, mut second)) = (self.digits.len(), self.pointers);
        self.digits.resize(length.max(wanted + 1), 0);
        let digits = &mut self.digits[..];
        while length < wanted {
            let (a, b) = (digits[first], digits[second]);
            // The leading 1 is overwritten unless it is needed, which spares a branch.
            let carry = (a + b >= 10) as u8;
            digits[length] = 1;
            digits[length + carry as usize] = a + b - 10 * carry;
            length += 1 + carry as usize;
            (first, second) = (first + 1 + a as usize, second + 1 + b as usize);
            if first >= length || second >= length {
                (first, second) = (first % length, second % length);
            }
        }
        self.digits.truncate(length);
        self.pointers = (first, second);
    }

    fn text(&mut self, start: usize, count: usize) -> String {
        self.grow(start + count);
        self.digits[start..][..count].iter().map(|&digit| char::from(b'0' + digit)).collect()
    }
}

fn parse(input: &str) -> Result<&str> {
    only_line(input, |line| line.run("a digit", |byte| byte.is_ascii_digit()))
}

fn part1(number: &str) -> Result<String> {
    match number.parse() {
        Ok(skipped @ ..=MAX_DIGITS) => Ok(Board::new().text(skipped, 10)),
        _ => Err(Error::at(number, format!("this is past the limit of {MAX_DIGITS} digits"))),
    }
}

fn part2(pattern: &str) -> Result<usize> {
    let pattern: Vec<u8> = pattern.bytes().map(|byte| byte - b'0').collect();
    let tail = pattern.iter().fold(0, |packed, &digit| packed << 4 | u64::from(digit));
    let mask = u64::MAX >> (4 * WINDOW.saturating_sub(pattern.len()));
    let (mut board, mut seen, mut latest) = (Board::new(), 0, 0);
    while seen < MAX_DIGITS {
        board.grow(seen + seen.min(1 << 16) + 1);
        let digits = &board.digits[..];
        while seen < digits.len() {
            latest = latest << 4 | digits[seen] as u64;
            seen += 1;
            if latest & mask == tail && digits[..seen].ends_with(&pattern) {
                return Ok(seen - pattern.len());
            }
        }
    }
    Err(Error::new(format!("these digits do not occur within the limit of {MAX_DIGITS}")))
}
