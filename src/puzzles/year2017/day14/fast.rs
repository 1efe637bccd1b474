//! Follows where each number of the ring is, and not what each place holds.
//!
//! With places counted from the knot's position, a reversal and the move after it are the same few
//! byte operations for all 256 numbers, which suits vector lanes. The regions are counted by joining
//! the runs of used squares in one row to those that they touch in the next.

use advent_runner::Fast;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::SIDE;
use crate::puzzles::common::knot::{ROUNDS, SUFFIX};
use crate::puzzles::common::vector::vectorised;

pub fn solver() -> Fast<&'static str> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(key: &&str) -> Option<u32> {
    Some(rows(key).iter().map(|row| row.count_ones()).sum())
}

fn part2(key: &&str) -> Option<usize> {
    let starts = |row: u128| row & !(row << 1);
    // Runs are numbered from 1. Each leads to an earlier one of its region, or to itself.
    let mut leaders: Vec<u16> = (0..=(SIDE * SIDE / 2) as u16).collect();
    let (mut above, mut before_above, mut runs, mut joins) = (0, 0, 0, 0);
    for row in rows(key) {
        let mut contacts = starts(row & above);
        while contacts != 0 {
            let up_to = contacts ^ (contacts - 1);
            let [a, b] = [(above, before_above), (row, runs)].map(|(row, before)| {
                let mut run = before + (starts(row) & up_to).count_ones() as usize;
                while usize::from(leaders[run]) != run {
                    run = leaders[run].into();
                }
                run
            });
            leaders[a.max(b)] = a.min(b) as u16;
            (joins, contacts) = (joins + usize::from(a != b), contacts & !up_to);
        }
        (above, before_above, runs) = (row, runs, runs + starts(row).count_ones() as usize);
    }
    Some(runs - joins)
}

fn rows(key: &str) -> Vec<u128> {
    let row = |row| {
        let lengths = [format!("{key}-{row}").as_bytes(), &SUFFIX].concat();
        vectorised!(wide simd => hash(simd, &lengths))
    };
    (0..SIDE).map(row).collect()
}

#[inline(always)]
fn hash<S: Simd>(simd: S, lengths: &[u8]) -> u128 {
    let first = u8x64::from_fn(simd, |number| number as u8);
    let mut places = [first, first + 64, first + 128, first + 192];
    let (mut position, mut skip) = (0_u8, 0_u8);
    for _ in 0..ROUNDS {
        for &length in lengths {
            let (step, mirror) = (length.wrapping_add(skip), u8x64::splat(simd, !skip));
            for places in &mut places {
                *places = places.simd_lt(length).select(mirror - *places, *places - step);
            }
            (position, skip) = (position.wrapping_add(step), skip.wrapping_add(1));
        }
    }
    let mut blocks = [0; 16];
    for (number, place) in places.iter().flat_map(|places| places.as_slice()).enumerate() {
        blocks[usize::from(place.wrapping_add(position) / 16)] ^= number as u8;
    }
    u128::from_be_bytes(blocks)
}
