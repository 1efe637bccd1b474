//! Gift shop: the sum of the numbers in some ranges that are one block of digits repeated.
//!
//! The numbers of one length that repeat a block of one size are the blocks times a factor such as
//! 10101, so those in a range are an arithmetic series. Shorter blocks repeat within
//! longer ones, so part two needs only the numbers made of a prime number of blocks. No length up to
//! twenty has three primes, and the numbers that count for two are taken off once.

mod generate;
mod promises;

use advent_runner::toolkit::Scanner;
use advent_runner::{Result, Solution, Solver};

use crate::puzzles::common::ranges::{Ids, range, union};

/// The digits of the largest 64-bit number.
const LONGEST: u32 = 20;

/// For each length, the factors that repeat a block as many times as its least prime, as its other
/// prime, and as their product. They are 0 where there is no such prime.
const FACTORS: [[u64; 3]; LONGEST as usize + 1] = {
    let (mut factors, mut length) = ([[0; 3]; LONGEST as usize + 1], 2);
    while length <= LONGEST {
        let prime = least_prime(length);
        factors[length as usize][0] = factor(length, length / prime) as u64;
        let mut rest = length;
        while rest % prime == 0 {
            rest /= prime;
        }
        if rest > 1 {
            let other = least_prime(rest);
            factors[length as usize][1] = factor(length, length / other) as u64;
            factors[length as usize][2] = factor(length, length / prime / other) as u64;
        }
        length += 1;
    }
    factors
};

pub fn solution() -> impl Solution {
    Solver::new(2025, 2, parse)
        .part1(part1)
        .part2(part2)
        .scaled_generator(generate::input)
        .promises(promises::check)
}

/// IDs that are equally long, with that length.
type Piece = (Ids, usize);

fn parse(input: &str) -> Result<Vec<Piece>> {
    let ranges = union(&ranges(input)?);
    let mut pieces = Vec::with_capacity(ranges.len() + LONGEST as usize);
    for (mut first, last) in ranges {
        let mut length = first.max(1).ilog10() + 1;
        while length <= last.max(1).ilog10() {
            let longer = 10_u64.pow(length);
            pieces.push(((first, longer - 1), length as usize));
            (first, length) = (longer, length + 1);
        }
        pieces.push(((first, last), length as usize));
    }
    Ok(pieces)
}

/// The line may be wrapped after any comma.
fn ranges(input: &str) -> Result<Vec<Ids>> {
    let (mut text, mut ranges) = (Scanner::new(input), Vec::with_capacity(input.len() / 8));
    while !text.is_done() {
        ranges.push(range(&mut text)?);
        if !text.clone().is_done() {
            text.expect(",")?;
        }
    }
    Ok(ranges)
}

const fn least_prime(number: u32) -> u32 {
    let mut prime = 2;
    while !number.is_multiple_of(prime) {
        prime += 1;
    }
    prime
}

/// What a block of `size` digits is multiplied by to repeat it over `length` digits.
const fn factor(length: u32, size: u32) -> i128 {
    (10_i128.pow(length) - 1) / (10_i128.pow(size) - 1)
}

fn sum_of_multiples((first, last): Ids, factor: u64) -> u128 {
    if factor == 0 {
        return 0;
    }
    let (low, high) = (first.div_ceil(factor), last / factor);
    u128::from(low + high) * u128::from(high + 1 - low) / 2 * u128::from(factor)
}

fn part1(pieces: &[Piece]) -> u128 {
    let even = pieces.iter().filter(|(_, length)| length % 2 == 0);
    even.map(|&(ids, length)| sum_of_multiples(ids, FACTORS[length][0])).sum()
}

fn part2(pieces: &[Piece]) -> u128 {
    let mut total = 0;
    for &(ids, length) in pieces {
        let [one, other, both] = FACTORS[length];
        total +=
            sum_of_multiples(ids, one) + sum_of_multiples(ids, other) - sum_of_multiples(ids, both);
    }
    total
}
