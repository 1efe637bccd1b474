//! Gift shop: the sum of the numbers in some ranges that are one block of digits repeated.
//!
//! The numbers of one length that repeat a block of one size are the blocks times a factor such as
//! 10101, so those in a range are an arithmetic series. Shorter blocks repeat within longer ones, so
//! part two needs only the numbers made of a prime number of blocks. No length up to twenty has
//! three primes, and the numbers that count for two are taken off once.

mod cases;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::ranges::{Ids, merged, range};

/// The digits of the largest 64-bit number.
const LONGEST: u32 = 20;

pub fn solution() -> impl Solution {
    Solver::new(2025, 2, parse).part1(part1).part2(part2).cases(cases::ALL)
}

/// The line may be wrapped after any comma.
fn parse(input: &str) -> Result<Vec<Ids>> {
    let (mut text, mut ranges) = (Scanner::new(input), Vec::new());
    while !text.is_done() {
        ranges.push(range(&mut text)?);
        if !text.clone().is_done() {
            text.expect(",")?;
        }
    }
    Ok(ranges)
}

fn part1(ranges: &[Ids]) -> u128 {
    sum_of_repeats(&merged(ranges.to_vec()), 2)
}

fn part2(ranges: &[Ids]) -> u128 {
    let ranges = merged(ranges.to_vec());
    let sum = |&blocks: &u32| sum_of_repeats(&ranges, blocks);
    let counted: u128 = [2, 3, 5, 7, 11, 13, 17, 19].iter().map(sum).sum();
    let counted_twice: u128 = [6, 10, 14, 15].iter().map(sum).sum();
    counted - counted_twice
}

/// The sum of the IDs that are made of this many equal blocks.
fn sum_of_repeats(ranges: &[Ids], blocks: u32) -> u128 {
    let mut sum = 0;
    for size in 1..=LONGEST / blocks {
        let factor = factor(size, blocks);
        let (least, most) =
            (10_u64.pow(size - 1) * factor, factor.saturating_mul(10_u64.pow(size) - 1));
        for &(first, last) in ranges.iter().filter(|range| range.0 <= most && least <= range.1) {
            let (low, high) = (first.max(least).div_ceil(factor), last.min(most) / factor);
            sum += u128::from(low + high) * u128::from(high + 1 - low) / 2 * u128::from(factor);
        }
    }
    sum
}

/// What a block of `size` digits is multiplied by to repeat it.
fn factor(size: u32, blocks: u32) -> u64 {
    (0..blocks).map(|block| 10_u64.pow(block * size)).sum()
}
