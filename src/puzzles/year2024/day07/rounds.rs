//! Undoes an operand of many equations at a time, with no branch on whether an operator fits.
//!
//! Each value writes what all the operators would leave, and the list grows only by those that fit.
//! A value is dropped as soon as it is more than the operands before it can make, so this may
//! answer where the plain form reaches its limit.
//! The values are whole numbers under 2^52, on which floating point is exact and divides sooner.

use advent_runner::{Fast, Part};

use super::MAX_VALUES;
use crate::puzzles::common::digits::short_number;
use crate::puzzles::common::exact::Exact;

/// Adding this rounds a smaller number to a whole one.
const WHOLE: f64 = (1_u64 << 52) as f64;
/// So few equations that their values stay in the cache.
const BATCH: usize = 64;
/// A batch with more values than this needs its repeats removed.
const MAX_WIDTH: usize = 1 << 16;

#[derive(Clone, Copy)]
struct Operand {
    value: f32,
    /// What appending it multiplies by.
    shift: f32,
    /// For each part, the most that the operands before it make, or zero if there are none.
    /// Where that is too large to be exact, it is still more than any value.
    most: [f64; 2],
}

/// A value that the operands up to `operand` must reach.
#[derive(Clone, Copy)]
struct Goal {
    value: f64,
    operand: u32,
    /// Its place in the batch.
    equation: u32,
}

pub struct Equations {
    targets: Vec<Goal>,
    operands: Vec<Operand>,
}

pub fn shortcut() -> Fast<Equations> {
    Fast::reading(read)
        .part1(|equations: &Equations| total(equations, Part::One))
        .part2(|equations: &Equations| total(equations, Part::Two))
}

fn read(input: &str) -> Option<Equations> {
    u32::try_from(input.len()).ok()?;
    let mut text = Exact::new(input);
    let (mut targets, mut operands) = (Vec::new(), Vec::with_capacity(input.len() / 3));
    while !text.is_done() {
        let (target, mut most) = (text.number::<i64>()? as f64, [0.0; 2]);
        text.expect(b": ")?;
        loop {
            let (value, shift, end) = operand(&mut text)?;
            operands.push(Operand { value, shift, most });
            let (value, shift) = (f64::from(value), f64::from(shift));
            let (sum, product) = (most[0] + value, most[0] * value);
            most = [if sum < product { product } else { sum }, most[1] * shift + value];
            match end {
                b' ' => {}
                b'\n' => break,
                _ => return None,
            }
        }
        if target >= WHOLE {
            return None;
        }
        let (operand, equation) = (operands.len() as u32 - 1, (targets.len() % BATCH) as u32);
        targets.push(Goal { value: target, operand, equation });
    }
    Some(Equations { targets, operands })
}

/// A number from 1 to 999, its shift, and the byte after it.
#[inline]
fn operand(text: &mut Exact) -> Option<(f32, f32, u8)> {
    let (value, length, end) = short_number(text)?;
    let shift = [0.0, 10.0, 100.0, 1000.0][length];
    // With a leading zero the length would not be the number's.
    if value as f32 * 10.0 < shift { None } else { Some((value as f32, shift, end)) }
}

fn total(equations: &Equations, part: Part) -> Option<u128> {
    let (mut sum, mut spent) = (0, 0);
    let (mut goals, mut earlier) = (Vec::new(), Vec::new());
    for batch in equations.targets.chunks(BATCH) {
        let (mut count, mut is_solved) = (batch.len(), [false; BATCH]);
        make_room(&mut goals, count);
        goals[..count].copy_from_slice(batch);
        while count > 0 {
            make_room(&mut earlier, 3 * count);
            count = undo(&equations.operands, &goals[..count], part, &mut earlier, &mut is_solved);
            std::mem::swap(&mut goals, &mut earlier);
            spent += count;
            if count > MAX_WIDTH || spent > MAX_VALUES {
                return None;
            }
        }
        for target in batch {
            sum += u128::from(target.value as u64 * u64::from(is_solved[target.equation as usize]));
        }
    }
    Some(sum)
}

fn make_room(goals: &mut Vec<Goal>, count: usize) {
    if goals.len() < count {
        goals.resize(2 * count, Goal { value: 0.0, operand: 0, equation: 0 });
    }
}

/// Writes the goals that lead to `goals` into `earlier`, and counts them.
fn undo(
    operands: &[Operand],
    goals: &[Goal],
    part: Part,
    earlier: &mut [Goal],
    is_solved: &mut [bool; BATCH],
) -> usize {
    let (is_second, mut count) = (part == Part::Two, 0);
    for &Goal { value, operand: index, equation } in goals {
        let Operand { value: operand, shift, most } = operands[index as usize];
        let (operand, shift, most) = (operand as f64, shift as f64, most[is_second as usize]);
        if most == 0.0 {
            is_solved[equation as usize % BATCH] |= value == operand;
            continue;
        }
        let (rest, factor) = (value - operand, value / operand + WHOLE - WHOLE);
        earlier[count] = Goal { value: rest, operand: index - 1, equation };
        count += ((rest > 0.0) & (rest <= most)) as usize;
        earlier[count] = Goal { value: factor, operand: index - 1, equation };
        count += ((factor * operand == value) & (factor <= most)) as usize;
        if is_second {
            let head = rest / shift + WHOLE - WHOLE;
            earlier[count] = Goal { value: head, operand: index - 1, equation };
            count += ((head * shift == rest) & (rest > 0.0)) as usize;
        }
    }
    count
}
