//! Small machines: every set of spare buttons, and the same pivots on vectors of floats.
//!
//! Floats are exact for whole numbers up to 2^24, and so is a division that leaves no remainder.
//! Every pivot checks that its cells are small enough for the products of the next to stay in there.

use advent_runner::Fast;
use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use super::{MAX_STEPS, Machine, eliminate, presses_for_counters};
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::vector::vectorised;

const LANES: usize = 16;
const MAX_SPARES: usize = 7;
const MAX_CUTS: usize = 200;

/// The product of these is 2^23. A denominator is an earlier coefficient, or less.
const MAX_COEFFICIENT: f32 = 256.0;
const MAX_CONSTANT: f32 = 32_768.0;

/// The total and each button's presses, then from the second half on, the equations.
type Column = [f32; 2 * LANES];

pub fn solver() -> Fast<Vec<Machine<'static>>> {
    Fast::parsed().part1(part1).part2(part2).on_request()
}

fn part1(machines: &[Machine]) -> Option<u64> {
    let fewest = |machine| {
        let (mut pressed, spares) =
            eliminate(machine).ok().filter(|it| it.1.len() <= MAX_SPARES)?;
        let mut best = pressed.count_ones();
        // In Gray's order, each set is one button from the set before.
        for step in 1..1_u32 << spares.len() {
            pressed ^= spares[step.trailing_zeros() as usize];
            best = best.min(pressed.count_ones() + (step ^ step >> 1).count_ones());
        }
        Some(u64::from(best))
    };
    machines.iter().map(fewest).sum()
}

fn part2(machines: &[Machine]) -> Option<u128> {
    let (mut budget, mut columns) = (Budget::new(MAX_STEPS, "steps"), Vec::new());
    let fewest = |machine| {
        let small = vectorised!(simd => fewest_presses(simd, machine, &mut columns));
        small.map(u128::from).or_else(|| presses_for_counters(machine, &mut budget).ok())
    };
    machines.iter().map(fewest).sum()
}

/// Declines a machine that is large, slow or unsolvable.
#[inline(always)]
fn fewest_presses<S: Simd>(simd: S, machine: &Machine, columns: &mut Vec<Column>) -> Option<u32> {
    let (height, counters) = (machine.buttons.len() + 1, machine.targets.len());
    if height > LANES || counters > LANES {
        return None;
    }
    columns.clear();
    columns.resize(height, [0.0; 2 * LANES]);
    for (counter, &target) in machine.targets.iter().enumerate() {
        columns[0][LANES + counter] = -f32::from(i16::try_from(target).ok()?);
    }
    for (at, &button) in (1..).zip(&machine.buttons) {
        (columns[at][0], columns[at][at]) = (1.0, 1.0);
        for (counter, cell) in columns[at][LANES..].iter_mut().enumerate() {
            *cell = (button as i32 >> counter & 1) as f32;
        }
    }
    let (mut row, mut whole) = ([0.0; LANES], 1.0);
    for at in (LANES..LANES + counters).rev() {
        let raises = columns.iter().fold(false, |any, column| any | (column[at] > 0.0));
        let sign =
            if (columns[0][at] > 0.0) | (columns[0][at] == 0.0) & !raises { -1.0 } else { 1.0 };
        row.iter_mut().zip(&*columns).for_each(|(cell, column)| *cell = sign * column[at]);
        if columns.iter().fold(false, |any, column| any | (column[at] != 0.0)) {
            let met = pivot(simd, columns, &row, &mut whole)?;
            columns.swap_remove(met);
        }
    }
    for _ in 0..MAX_CUTS {
        let constants = &columns[0][..height];
        let lowest = (0..height).min_by_key(|&at| constants[at] as i32)?;
        if constants[lowest] < 0.0 {
            row.iter_mut().zip(&*columns).for_each(|(cell, column)| *cell = column[lowest]);
        } else if let Some(at) = constants.iter().position(|&cell| cell as i32 % whole as i32 != 0)
        {
            let fraction = |column: &Column| (column[at] as i32).rem_euclid(whole as i32) as f32;
            row.iter_mut().zip(&*columns).for_each(|(cell, column)| *cell = fraction(column));
            row[0] -= whole;
        } else {
            return Some((constants[0] / whole) as u32);
        }
        pivot(simd, columns, &row, &mut whole)?;
    }
    None
}

/// Makes `row` a variable in place of the cheapest that raises it. `whole` is the denominator.
#[inline(always)]
fn pivot<S: Simd>(simd: S, columns: &mut [Column], row: &[f32], whole: &mut f32) -> Option<usize> {
    let cells = row[..columns.len()].iter();
    let mut raising = cells.rfold(0_u32, |set, &cell| set << 1 | u32::from(cell > 0.0));
    let mut best = (raising != 0).then_some(raising.trailing_zeros() as usize)?;
    while raising.count_ones() > 1 {
        raising &= raising - 1;
        let other = raising.trailing_zeros() as usize;
        let costs = f32x16::from_slice(simd, &columns[other][..LANES]) * row[best];
        let least = f32x16::from_slice(simd, &columns[best][..LANES]) * row[other];
        // The first lane that differs decides.
        let less = costs.simd_lt(least).to_bitmask().trailing_zeros();
        let more = least.simd_lt(costs).to_bitmask().trailing_zeros();
        best = std::hint::select_unpredictable(less < more, other, best);
    }
    let (weights, old, new) = (columns[best], *whole, row[best]);
    let (mut limit, mut excess) = (MAX_CONSTANT, f32x16::splat(simd, 0.0));
    for (column, &other) in columns.iter_mut().zip(row) {
        for (cells, weights) in column.as_chunks_mut().0.iter_mut().zip(weights.as_chunks().0) {
            let taken = f32x16::load_array_ref(simd, weights) * other;
            let next = (f32x16::load_array_ref(simd, cells) * new - taken) / old;
            next.store_array(cells);
            excess = excess.max(next.abs() - limit);
        }
        limit = MAX_COEFFICIENT;
    }
    (columns[best], *whole) = (weights, new);
    excess.simd_le(0.0).all_true().then_some(best)
}
