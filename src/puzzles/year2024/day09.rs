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

struct Disk {
    files: Vec<Run>,
    gaps: Vec<Run>,
}

fn parse(input: &str) -> Result<Disk> {
    let digits = only_line(input, |line| line.run("a digit", |byte| byte.is_ascii_digit()))?;
    let (count, mut start) = (digits.len().div_ceil(2), 0);
    let (mut files, mut gaps) = (Vec::with_capacity(count), Vec::<Run>::with_capacity(count));
    for pair in digits.as_bytes().chunks(2) {
        let file = Run { start, length: usize::from(pair[0] - b'0') };
        files.push(file);
        let Some(digit) = pair.get(1) else { break };
        let gap = Run { start: start + file.length, length: usize::from(digit - b'0') };
        match gaps.last_mut() {
            // An empty file does not part the gaps around it.
            Some(last) if file.length == 0 => last.length += gap.length,
            _ => gaps.push(gap),
        }
        start = gap.start + gap.length;
    }
    Ok(Disk { files, gaps })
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

fn part1(disk: &Disk) -> u128 {
    let (mut gaps, mut next, mut sum) = (disk.gaps.clone(), 0, 0);
    for (id, mut file) in disk.files.iter().copied().enumerate().rev() {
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

fn part2(disk: &Disk) -> u128 {
    let (mut gaps, mut cursors, mut sum) = (disk.gaps.clone(), [0; 10], 0);
    for (id, &file) in disk.files.iter().enumerate().rev() {
        let next = &mut cursors[file.length];
        *next += gaps[*next..].iter().take_while(|gap| gap.length < file.length).count();
        let gap = gaps.get_mut(*next).filter(|gap| gap.start < file.start);
        sum += gap.map_or(file, |gap| gap.take(file.length)).checksum(id);
    }
    sum
}
