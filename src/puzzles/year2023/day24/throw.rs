//! The throw that hits every hailstone.
//!
//! A rock at `P` with velocity `V` meets a stone only if `(P - p) × (V - v) = 0`. The one term that
//! is not linear, `P × V`, is the same for every stone, so each stone less the first gives three
//! linear equations. They are eliminated without fractions until six are independent, and the
//! solution is then tried on every stone.

use advent_runner::{Answer, Error, Result};
use num_bigint::BigInt;
use num_integer::Integer;

use super::Stone;

/// The factors of `P` and of `V`, and the value of their sum.
type Equation = [BigInt; 7];

/// The linear terms of one component of a stone's cross product.
pub fn terms(stone: &Stone, axis: usize) -> [i128; 7] {
    let (p, v) = (stone.position.map(i128::from), stone.velocity.map(i128::from));
    let (a, b, mut terms) = ((axis + 1) % 3, (axis + 2) % 3, [0; 7]);
    (terms[a], terms[b], terms[3 + b], terms[3 + a]) = (v[b], -v[a], p[a], -p[b]);
    terms[6] = p[a] * v[b] - p[b] * v[a];
    terms
}

/// Clears `column` of `equation` with a multiple of `pivot`.
fn eliminate(equation: &mut Equation, pivot: &Equation, column: usize) {
    let factor = equation[column].clone();
    for (term, other) in equation.iter_mut().zip(pivot) {
        *term = &*term * &pivot[column] - other * &factor;
    }
}

/// `P` and then `V`.
pub fn solve(stones: &[Stone]) -> Result<[BigInt; 6]> {
    let mut pivots: Vec<(usize, Equation)> = Vec::new();
    for (stone, axis) in stones.iter().flat_map(|stone| [0, 1, 2].map(|axis| (stone, axis))) {
        let (own, first) = (terms(stone, axis), terms(&stones[0], axis));
        let mut equation: Equation = std::array::from_fn(|term| (own[term] - first[term]).into());
        pivots.iter().for_each(|(column, pivot)| eliminate(&mut equation, pivot, *column));
        match equation.iter().position(|term| *term != BigInt::ZERO) {
            Some(6) => return Err(no_throw()),
            Some(column) => pivots.push((column, equation)),
            None => {}
        }
        if pivots.len() == 6 {
            let mut values = [BigInt::ZERO; 6];
            for (column, pivot) in pivots.iter().rev() {
                let known: BigInt =
                    pivot.iter().zip(&values).map(|(term, value)| term * value).sum();
                // A value that is not whole is rounded here, and then misses a stone.
                values[*column] = (&pivot[6] - known).div_floor(&pivot[*column]);
            }
            return Ok(values);
        }
    }
    Err(Error::new("the hailstones are too few or too much alike to fix one throw"))
}

fn hits(rock: &[BigInt; 6], stone: &Stone) -> bool {
    let gap = [0, 1, 2].map(|axis| stone.position[axis] - &rock[axis]);
    let gain = [0, 1, 2].map(|axis| &rock[3 + axis] - stone.velocity[axis]);
    match gain.iter().position(|gain| *gain != BigInt::ZERO) {
        Some(axis) => {
            &gap[axis] * &gain[axis] >= BigInt::ZERO
                && (0..3).all(|other| &gap[other] * &gain[axis] == &gap[axis] * &gain[other])
        }
        None => gap == gain,
    }
}

/// When a `rock` that hits `stone` does so, if that is a whole time after the throw.
pub fn whole_time(rock: &[BigInt; 6], stone: &Stone) -> Option<BigInt> {
    let axis = (0..3).find(|&axis| rock[3 + axis] != stone.velocity[axis].into())?;
    let gain = &rock[3 + axis] - stone.velocity[axis];
    let (time, rest) = (stone.position[axis] - &rock[axis]).div_rem(&gain);
    (rest == BigInt::ZERO && time > BigInt::ZERO).then_some(time)
}

fn no_throw() -> Error {
    Error::new("no throw with a whole position and velocity hits every hailstone")
}

pub fn coordinate_sum(stones: &[Stone]) -> Result<Answer> {
    let rock = solve(stones)?;
    if !stones.iter().all(|stone| hits(&rock, stone)) {
        return Err(no_throw());
    }
    Ok(Answer::new(&rock[0] + &rock[1] + &rock[2]))
}
