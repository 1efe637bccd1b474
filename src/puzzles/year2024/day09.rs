//! Disk fragmenter: the checksum after moving blocks, or whole files, into the gaps on their left.
//!
//! No block is stored: a run's share of the checksum is an arithmetic series. Gaps only shrink, so
//! the leftmost one that holds a given length only moves right, and a cursor for each length finds
//! it. The room that a file leaves is right of every file still to move.

mod cases;

use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::parse::only_line;

pub fn solution() -> impl Solution {
    Solver::new(2024, 9, parse).part1(part1).part2(part2).cases(cases::ALL)
}

#[derive(Clone, Copy)]
struct Run {
    start: usize,
    length: usize,
}

fn parse(input: &str) -> Result<&str> {
    only_line(input, |line| line.run("a digit", |byte| byte.is_ascii_digit()))
}

/// The gaps from the left, and the files with their IDs from the right.
fn layout(digits: &str) -> (Vec<Run>, impl Iterator<Item = (usize, Run)>) {
    let length = |at: usize| digits.as_bytes().get(at).map_or(0, |digit| usize::from(digit - b'0'));
    let pairs = (0..digits.len().div_ceil(2)).map(move |id| (length(2 * id), length(2 * id + 1)));
    let (mut gaps, mut end) = (Vec::<Run>::with_capacity(pairs.len()), 0);
    for (file, gap) in pairs.clone() {
        match gaps.last_mut() {
            // An empty file does not part the gaps around it.
            Some(last) if file == 0 => last.length += gap,
            _ => gaps.push(Run { start: end + file, length: gap }),
        }
        end += file + gap;
    }
    let files = pairs.enumerate().rev().map(move |(id, (length, gap))| {
        end -= length + gap;
        (id, Run { start: end, length })
    });
    (gaps, files)
}

impl Run {
    fn checksum(self, id: usize) -> u128 {
        let positions = self.length * self.start + (self.length * self.length - self.length) / 2;
        id as u128 * positions as u128
    }

    /// Splits off the first `length` blocks.
    fn take(&mut self, length: usize) -> Self {
        let start = self.start;
        *self = Self { start: start + length, length: self.length - length };
        Self { start, length }
    }
}

fn part1(digits: &str) -> u128 {
    let ((mut gaps, files), mut next, mut sum) = (layout(digits), 0, 0);
    for (id, mut file) in files {
        while file.length > 0 && next < gaps.len() && gaps[next].start < file.start {
            let moved = file.length.min(gaps[next].length);
            file.length -= moved;
            sum += gaps[next].take(moved).checksum(id);
            next += usize::from(gaps[next].length == 0);
        }
        sum += file.checksum(id);
    }
    sum
}

fn part2(digits: &str) -> u128 {
    let ((mut gaps, files), mut cursors, mut sum) = (layout(digits), [0; 10], 0);
    for (id, file) in files {
        let next = &mut cursors[file.length];
        *next += gaps[*next..].iter().take_while(|gap| gap.length < file.length).count();
        let gap = gaps.get_mut(*next).filter(|gap| gap.start < file.start);
        sum += gap.map_or(file, |gap| gap.take(file.length)).checksum(id);
    }
    sum
}
