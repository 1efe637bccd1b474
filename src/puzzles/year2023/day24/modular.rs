//! The same equations modulo a prime, which needs no big integers.
//!
//! Six equations that are independent modulo a prime are independent, so they have one solution.
//! If that is whole and smaller than half the prime, its residues give it. The result is tried on
//! every stone, and whatever fails is left to the plain form.

use advent_runner::{Answer, Result};

use super::Stone;
use super::throw::{self, terms};

const PRIME: u64 = (1 << 61) - 1;

pub fn coordinate_sum(stones: &[Stone]) -> Result<Answer> {
    match solve(stones).filter(|rock| stones.iter().all(|stone| hits(rock, stone))) {
        Some(rock) => Ok(Answer::new(rock[0] + rock[1] + rock[2])),
        None => throw::coordinate_sum(stones),
    }
}

fn reduce(value: u64) -> u64 {
    if value >= PRIME { value - PRIME } else { value }
}

fn times(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    reduce((product as u64 & PRIME) + (product >> 61) as u64)
}

/// By Fermat's little theorem.
fn inverse(mut value: u64) -> u64 {
    let mut power = 1;
    for bit in 0..61 {
        if (PRIME - 2) >> bit & 1 == 1 {
            power = times(power, value);
        }
        value = times(value, value);
    }
    power
}

/// Clears `column` of `equation` with a multiple of `pivot`, which has a one there.
fn eliminate(equation: &mut [u64; 7], pivot: &[u64; 7], column: usize) {
    let factor = equation[column];
    for term in 0..7 {
        equation[term] = reduce(equation[term] + PRIME - times(pivot[term], factor));
    }
}

fn solve(stones: &[Stone]) -> Option<[i64; 6]> {
    // The equation for each unknown, or zeros until there is one.
    let (mut pivots, mut found) = ([[0; 7]; 6], 0);
    for index in 3..3 * stones.len() {
        let (own, first) = (terms(&stones[index / 3], index % 3), terms(&stones[0], index % 3));
        let mut equation = [0; 7];
        for term in 0..7 {
            equation[term] = (own[term] - first[term]).rem_euclid(PRIME.into()) as u64;
        }
        for (column, pivot) in pivots.iter().enumerate() {
            eliminate(&mut equation, pivot, column);
        }
        let Some(column) = equation[..6].iter().position(|&term| term != 0) else { continue };
        let factor = inverse(equation[column]);
        for term in &mut equation {
            *term = times(*term, factor);
        }
        for pivot in &mut pivots {
            eliminate(pivot, &equation, column);
        }
        (pivots[column], found) = (equation, found + 1);
        if found == 6 {
            let signed =
                |value: u64| value as i64 - if value > PRIME / 2 { PRIME as i64 } else { 0 };
            return Some(pivots.map(|pivot| signed(pivot[6])));
        }
    }
    None
}

/// A gap is under 2^64 and a gain under 2^61, so their products fit.
fn hits(rock: &[i64; 6], stone: &Stone) -> bool {
    let gap = |axis: usize| i128::from(stone.position[axis]) - i128::from(rock[axis]);
    let gain = |axis: usize| i128::from(rock[3 + axis] - stone.velocity[axis]);
    let Some(axis) = (0..3).find(|&axis| gain(axis) != 0) else { return false };
    let agrees = |other| gap(other) * gain(axis) == gap(axis) * gain(other);
    gap(axis) * gain(axis) >= 0 && agrees(0) && agrees(1) && agrees(2)
}
