//! The pivots of `simplex`, with each column of a small machine's tableau in two vectors of floats.
//!
//! Floats are exact for whole numbers up to 2^24, and so is a division that leaves no remainder.
//! Every pivot checks that its cells are small enough for the products of the next to stay in there.

use std::hint::select_unpredictable;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{Machine, budget, simplex};
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 16;
const MAX_PIVOTS: usize = 200;

/// The product of these is 2^23. A denominator is an earlier coefficient, or less.
const MAX_COEFFICIENT: f32 = 256.0;
const MAX_CONSTANT: f32 = 32_768.0;

/// The two halves of a column: the total and each button's presses, then the equations.
const PRESSES: usize = 0;
const EQUATIONS: usize = 1;

type Row = [f32; LANES];

#[repr(align(64))]
struct Tableau {
    /// The constants come first.
    columns: [[[f32; LANES]; 2]; LANES],
    width: usize,
    denominator: f32,
}

pub fn part2(machines: &[Machine]) -> Option<u128> {
    let (mut budget, mut total) = (budget(machines), 0);
    let mut tableau = Tableau { columns: [[[0.0; LANES]; 2]; LANES], width: 0, denominator: 1.0 };
    for machine in machines {
        let mut steps = 0;
        total += match tableau.fewest_presses(machine, &mut steps) {
            Some(presses) => presses.into(),
            None => simplex::fewest_presses(machine, &mut steps).ok()??,
        };
        budget.spend(steps).ok()?;
    }
    Some(total)
}

impl Tableau {
    /// Declines a machine that is large, slow or unsolvable. Adds no fewer `steps` than `simplex`.
    fn fewest_presses(&mut self, machine: &Machine, steps: &mut usize) -> Option<u32> {
        let (width, counters) = (machine.buttons.len() + 1, machine.targets.len());
        if width > LANES || counters > LANES {
            return None;
        }
        (self.columns[0], self.width, self.denominator) = ([[0.0; LANES]; 2], width, 1.0);
        for (counter, &target) in machine.targets.iter().enumerate() {
            self.columns[0][EQUATIONS][counter] = -f32::from(i16::try_from(target).ok()?);
        }
        for at in 1..width {
            let ([presses, equations], mut button) =
                (&mut self.columns[at], machine.buttons[at - 1]);
            (*presses, *equations) = ([0.0; LANES], [0.0; LANES]);
            (presses[0], presses[at]) = (1.0, 1.0);
            for cell in &mut equations[..counters] {
                (*cell, button) = ((button & 1) as u8 as f32, button >> 1);
            }
        }

        let mut row = [0.0; LANES];
        for counter in (0..counters).rev() {
            *steps += (width + counter) * self.width / 8 + 1;
            let (constant, mut raising, mut lowering) = (self.columns[0][EQUATIONS][counter], 0, 0);
            for at in (1..self.width).rev() {
                let cell = self.columns[at][EQUATIONS][counter];
                raising = raising << 1 | u32::from(cell > 0.0);
                lowering = lowering << 1 | u32::from(cell < 0.0);
            }
            let is_negated = (constant > 0.0) | (constant == 0.0) & (raising == 0);
            let (sign, raising) = if is_negated { (-1.0, lowering) } else { (1.0, raising) };
            if raising != 0 || constant != 0.0 {
                for (cell, column) in row.iter_mut().zip(&self.columns[..self.width]) {
                    *cell = sign * column[EQUATIONS][counter];
                }
                let column = self.pivot(&row, raising << 1)?;
                self.width -= 1;
                self.columns[column] = self.columns[self.width];
            }
        }
        for _ in 0..MAX_PIVOTS {
            let Some(raising) = self.broken_constraint(width, &mut row) else {
                return Some((self.columns[0][PRESSES][0] / self.denominator) as u32);
            };
            *steps += width * self.width / 8 + 1;
            self.pivot(&row, raising)?;
        }
        None
    }

    /// Writes the constraint that `simplex` would take, and gives the columns that raise it.
    fn broken_constraint(&self, height: usize, row: &mut Row) -> Option<u32> {
        let (constants, denominator) =
            (&self.columns[0][PRESSES][..height], self.denominator as i32);
        let (mut lowest, mut least) = (0, 0.0);
        for (at, &constant) in constants.iter().enumerate() {
            (lowest, least) = if constant < least { (at, constant) } else { (lowest, least) };
        }
        if least < 0.0 {
            for (cell, column) in row.iter_mut().zip(&self.columns[..self.width]) {
                *cell = column[PRESSES][lowest];
            }
        } else if denominator == 1 {
            return None;
        } else {
            let fractional = constants.iter().position(|&cell| cell as i32 % denominator != 0)?;
            for (cell, column) in row.iter_mut().zip(&self.columns[..self.width]) {
                *cell = (column[PRESSES][fractional] as i32).rem_euclid(denominator) as f32;
            }
            row[0] -= self.denominator;
        }
        // The constant is negative, so it is never among them.
        let mut raising = 0;
        for &cell in row[..self.width].iter().rev() {
            raising = raising << 1 | u32::from(cell > 0.0);
        }
        Some(raising)
    }

    /// Makes `row` a variable in place of the cheapest of the columns `raising`, and returns that.
    fn pivot(&mut self, row: &Row, raising: u32) -> Option<usize> {
        if raising == 0 {
            return None;
        }
        let (columns, old) = (&mut self.columns[..self.width], self.denominator);
        let (column, is_exact) = vectorised!(simd => {
            let (mut best, mut others) = (raising.trailing_zeros() as usize, raising & (raising - 1));
            while others != 0 {
                let other = others.trailing_zeros() as usize;
                let costs = f32x16::load_array_ref(simd, &columns[other][PRESSES]) * row[best];
                let least = f32x16::load_array_ref(simd, &columns[best][PRESSES]) * row[other];
                // The first lane that differs decides.
                let less = costs.simd_lt(least).to_bitmask().trailing_zeros();
                let more = least.simd_lt(costs).to_bitmask().trailing_zeros();
                best = select_unpredictable(less < more, other, best);
                others &= others - 1;
            }
            let (weights, mut excess) = (columns[best], 0);
            for at in 0..columns.len() {
                let limit = if at == 0 { MAX_CONSTANT } else { MAX_COEFFICIENT };
                let (cells, weights) = (columns[at].as_flattened_mut(), weights.as_flattened());
                let (new, other, mut lane) = (row[best], row[at], 0);
                while lane < 2 * LANES {
                    let cell = (cells[lane] * new - weights[lane] * other) / old;
                    excess |= (cell * cell > limit * limit) as u32;
                    cells[lane] = cell;
                    lane += 1;
                }
            }
            columns[best] = weights;
            (best, excess == 0)
        });
        self.denominator = row[column];
        is_exact.then_some(column)
    }
}
