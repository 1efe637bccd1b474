//! The list made a block at a time, of which only the digits that the pointers visit are kept.
//!
//! A pointer that wraps lands on one of the first ten digits, and the paths from all of those soon
//! join. With the digits of that one path side by side, a run of rounds is the sum of two slices.
//!
//! Following the path through a block waits for each digit in turn. But paths from anywhere soon join
//! it too, so several are followed at once and each is used from where the true one meets it.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u64x2};

use super::{Board, MAX_DIGITS};
use crate::puzzles::common::vector::vectorised;

/// A block starts with this many digits of the one before.
const OVERLAP: usize = 16;
/// The rounds are played in groups, a bit of a word for each.
const GROUP: usize = 64;
/// With two digits from each of these, a place in a block fits 16 bits.
const ROUNDS: usize = 500 * GROUP;
const WALKERS: usize = 8;
const MAX_STEPS: usize = 2000;
const LONGEST_STEP: usize = 10;

/// For each set of carries in eight rounds, where their digits come from: lanes 0 to 7 have the
/// last digits of the sums, and lane 8 has a 1.
static SPREADS: [[u8; 16]; 256] = {
    let (mut spreads, mut index) = ([[8; 16]; 256], 0);
    while index < 256 * 8 {
        let (carries, round) = (index / 8, index % 8);
        spreads[carries][round + (carries % (2 << round)).count_ones() as usize] = round as u8;
        index += 1;
    }
    spreads
};

pub fn solver() -> Fast<&'static str> {
    Fast::parsed().part1(|text: &&str| part1(text)).part2(|text: &&str| part2(text))
}

fn part1(number: &str) -> Option<String> {
    let end = number.parse().ok().filter(|&skipped: &usize| skipped <= MAX_DIGITS)? + 10;
    let mut list = List::new(end);
    while list.start + list.length < end {
        list.next_block();
    }
    let digits = &list.block[end - 10 - list.start..][..10];
    Some(digits.iter().map(|&digit| char::from(b'0' + digit)).collect())
}

fn part2(pattern: &str) -> Option<usize> {
    let pattern: Vec<u8> = pattern.bytes().map(|byte| byte - b'0').collect();
    let mut list = List::new(MAX_DIGITS);
    while pattern.len() <= OVERLAP && list.start + list.length <= MAX_DIGITS {
        if let Some(at) = vectorised!(simd => list.find(simd, &pattern)) {
            return Some(list.start + at);
        }
        list.next_block();
    }
    None
}

struct List {
    /// The latest `length` digits, which follow `start` others. Vectors run over into the rest.
    block: Box<[u8; 1 << 16]>,
    start: usize,
    length: usize,
    /// All the digits before `join`, where the paths join, and then those on the path: `known` in all.
    path: Vec<u8>,
    join: usize,
    known: usize,
    /// The place in `block` at which the path goes on.
    next: usize,
    /// Places in `path`.
    pointers: [usize; 2],
    /// The last digit of each round's sum, and then the digits that each walker has visited.
    scratch: Box<[u8; 1 << 15]>,
}

fn zeros<const N: usize>() -> Box<[u8; N]> {
    vec![0; N].try_into().expect("the lengths agree")
}

impl List {
    /// A list with room for about `most` digits.
    fn new(most: usize) -> Self {
        let mut board = Board::new();
        board.grow(100);
        let (digits, length) = (&board.digits, board.digits.len());
        let step = |at: usize| at + 1 + usize::from(digits[at]);
        let reaches = |from: usize, to: usize| {
            let mut places = std::iter::successors(Some(from), |&at| (at < to).then(|| step(at)));
            places.position(|at| at == to)
        };
        let is_join = |&to: &usize| (0..LONGEST_STEP).all(|from| reaches(from, to).is_some());
        let join = (0..length).find(is_join).expect("the paths join");
        let pointers = [board.pointers.0, board.pointers.1]
            .map(|at| reaches(join, at).map_or(at, |steps| join + steps));
        // About a fifth of the digits are on the path.
        let (mut block, mut path) = (zeros(), Vec::with_capacity(most / 4));
        block[..length].copy_from_slice(digits);
        path.extend_from_slice(&digits[..join]);
        let (known, next, scratch) = (join, join, zeros());
        let mut list = Self { block, start: 0, length, path, join, known, next, pointers, scratch };
        list.follow();
        list
    }

    fn next_block(&mut self) {
        let dropped = self.length - OVERLAP;
        self.block.copy_within(dropped..self.length, 0);
        (self.start, self.length, self.next) = (self.start + dropped, OVERLAP, self.next - dropped);
        let [a, b] = self.pointers;
        let rounds = if a.min(b) < self.join { 1 } else { ROUNDS.min(self.known - a.max(b)) };
        vectorised!(simd => self.play(simd, rounds));
        self.follow();
        for at in &mut self.pointers {
            *at += if *at < self.join { 1 + usize::from(self.path[*at]) } else { rounds };
            if *at == self.known {
                *at = self.next - self.length;
            }
        }
    }

    /// Adds the digits of `rounds` rounds to the block.
    #[inline(always)]
    fn play<S: Simd>(&mut self, simd: S, rounds: usize) {
        let (groups, mut carries) = (rounds.div_ceil(GROUP), [0; ROUNDS / GROUP]);
        let [a, b] = self.pointers.map(|at| self.path[at..][..groups * GROUP].as_chunks().0);
        let lasts = &mut self.scratch.as_chunks_mut::<GROUP>().0[..groups];
        for group in 0..groups {
            let (a, b): (&[u8; GROUP], &[u8; GROUP]) = (&a[group], &b[group]);
            for half in [0, 32] {
                let sums = load(simd, a, half) + load(simd, b, half);
                sums.min(sums - 10).store_slice(&mut lasts[group][half..half + 32]);
                carries[group] |= sums.simd_gt(9).to_bitmask() << half;
            }
        }
        // A last group that is not full makes digits that are not counted.
        carries[groups - 1] &= u64::MAX >> (groups * GROUP - rounds);
        let (ones, mut length) = (u64x2::splat(simd, 1), self.length);
        for (lasts, &carries) in lasts.iter().zip(&carries) {
            let (digits, mut count) = (&mut self.block[length..length + 2 * GROUP], 0);
            for sixteen in 0..GROUP / 16 {
                let lasts: u64x2<S> =
                    u8x16::from_slice(simd, &lasts[16 * sixteen..][..16]).bitcast();
                for (half, eight) in [(0, lasts.zip_low(ones)), (8, lasts.zip_high(ones))] {
                    let carries = (carries >> (16 * sixteen + half)) as u8;
                    let spread = u8x16::load_array_ref(simd, &SPREADS[usize::from(carries)]);
                    let eight: u8x16<S> = eight.bitcast();
                    eight.swizzle_dyn(spread).store_slice(&mut digits[count..count + 16]);
                    count += 8 + carries.count_ones() as usize;
                }
            }
            length += count;
        }
        self.length = length - (groups * GROUP - rounds);
    }

    /// Extends the path to the end of the block.
    fn follow(&mut self) {
        // A last group of rounds reads past what is known.
        self.path.resize(self.path.len().max(self.known + self.length + GROUP), 0);
        let (block, path) = (&*self.block, &mut self.path[..]);
        let (mut next, mut known, length) = (self.next, self.known, self.length);
        let share = length.saturating_sub(next) / WALKERS;
        let starts: [usize; WALKERS] = std::array::from_fn(|walker| next + walker * share);
        let (mut ends, mut steps) = (starts, 0);
        loop {
            let room = length.saturating_sub(ends.into_iter().fold(0, usize::max)) / LONGEST_STEP;
            let until = MAX_STEPS.min(steps + room);
            if until == steps {
                break;
            }
            for step in steps..until {
                for (walker, at) in ends.iter_mut().enumerate() {
                    let digit = block[*at & 0xffff];
                    self.scratch[walker * MAX_STEPS + step] = digit;
                    *at += 1 + usize::from(digit);
                }
            }
            steps = until;
        }
        for walker in 0..WALKERS {
            let (mut at, mut visited) =
                (starts[walker], &self.scratch[walker * MAX_STEPS..][..steps]);
            while let [digit, rest @ ..] = visited {
                if at < next {
                    (at, visited) = (at + 1 + usize::from(*digit), rest);
                } else if next < at {
                    path[known] = block[next];
                    (next, known) = (next + 1 + usize::from(block[next]), known + 1);
                } else {
                    path[known..][..visited.len()].copy_from_slice(visited);
                    (next, known) = (ends[walker], known + visited.len());
                    break;
                }
            }
        }
        while next < length {
            path[known] = block[next];
            (next, known) = (next + 1 + usize::from(block[next]), known + 1);
        }
        (self.next, self.known) = (next, known);
    }

    /// The first place of `pattern` in the block.
    #[inline(always)]
    fn find<S: Simd>(&self, simd: S, pattern: &[u8]) -> Option<usize> {
        // These four digits rule out nearly every place.
        let offsets = [0, 1, 2, 3].map(|index| index * (pattern.len() - 1) / 3 % OVERLAP);
        let [a, b, c, d] = offsets.map(|offset| (offset, u8x32::splat(simd, pattern[offset])));
        for start in (0..self.length).step_by(GROUP) {
            let (digits, mut places) = (&self.block[start..start + GROUP + OVERLAP], 0);
            for half in [0, 32] {
                let differences = (load(simd, digits, half + a.0) ^ a.1)
                    | (load(simd, digits, half + b.0) ^ b.1)
                    | (load(simd, digits, half + c.0) ^ c.1)
                    | (load(simd, digits, half + d.0) ^ d.1);
                places |= differences.simd_eq(0).to_bitmask() << half;
            }
            while places != 0 {
                let at = start + places.trailing_zeros() as usize;
                if at < self.length && self.block[at..self.length].starts_with(pattern) {
                    return Some(at);
                }
                places &= places - 1;
            }
        }
        None
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, digits: &[u8], at: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &digits[at..at + 32])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_blocks_are_the_list() {
        let (mut list, mut board) = (List::new(1_000_000), Board::new());
        while list.start + list.length < 1_000_000 {
            board.grow(list.start + list.length);
            assert!(list.block[..list.length] == board.digits[list.start..][..list.length]);
            list.next_block();
        }
    }
}
