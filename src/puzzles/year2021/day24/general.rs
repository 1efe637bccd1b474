//! A search through the digits, for any program.
//!
//! Digits are tried best first. A state is dropped if it was met before, leaving aside the registers
//! that are not read again, or if running the rest on ranges of values shows that `z` cannot end at 0.

use advent_runner::{Error, Result};
use rustc_hash::FxHashSet;

use super::Instruction;
use super::Operation::{self, Add, Div, Eql, Inp, Mod, Mul};

/// The most instructions that a search runs.
pub const MAX_WORK: usize = 30_000_000;
/// What keeping a state counts for, in instructions.
const STATE_WORK: usize = 8;
const Z: usize = 3;

/// The least and the greatest possible value, if they are known.
type Bounds = Option<(i64, i64)>;

/// The accepted number whose digits come first in `order`.
pub fn best_number(program: &[Instruction], order: [i64; 9]) -> Result<Option<i64>> {
    let (live, mut seen, mut work) = (live_registers(program), FxHashSet::default(), 0);
    // A state is the next line, the registers and the digits that have been read.
    let mut pending = vec![(0, [0_i64; 4], 0)];
    'states: while let Some((start, mut registers, digits)) = pending.pop() {
        if work > MAX_WORK {
            return Err(Error::new(format!(
                "the program is not the usual stack of 14 blocks, and searching it takes more than \
                 the limit of {MAX_WORK} instructions"
            )));
        }
        for line in start..program.len() {
            let Instruction { operation, target, source, number } = program[line];
            work += 1;
            let (a, b) = (registers[target], source.map_or(number, |source| registers[source]));
            let result = match operation {
                Inp => {
                    registers = std::array::from_fn(|at| registers[at] * i64::from(live[line][at]));
                    let is_new = seen.insert((line, registers));
                    work += if is_new { program.len() - line + STATE_WORK } else { 0 };
                    if is_new && may_accept(&program[line..], registers) {
                        for digit in order.into_iter().rev() {
                            registers[target] = digit;
                            pending.push((line + 1, registers, 10 * digits + digit));
                        }
                    }
                    continue 'states;
                }
                Div if b == 0 => continue 'states,
                Mod if a < 0 || b <= 0 => continue 'states,
                _ if !live[line + 1][target] => Some(0),
                _ => apply(operation, Some((a, a)), Some((b, b))).map(|(exact, _)| exact),
            };
            registers[target] = result.ok_or_else(|| Error::new("a register overflows 64 bits"))?;
        }
        if registers[Z] == 0 {
            return Ok(Some(digits));
        }
    }
    Ok(None)
}

/// Before each instruction, which registers can still matter.
fn live_registers(program: &[Instruction]) -> Vec<[bool; 4]> {
    let mut live = vec![[false, false, false, true]; program.len() + 1];
    for line in (0..program.len()).rev() {
        let Instruction { operation, target, source, number } = program[line];
        live[line] = live[line + 1];
        // A division matters even if its result does not, because it can crash.
        let matters = live[line][target] || matches!(operation, Div | Mod);
        match (operation, source, number) {
            (Inp, ..) | (Mul, None, 0) => live[line][target] = false,
            (_, Some(source), _) if matters => live[line][source] = true,
            _ => {}
        }
        live[line][target] |= operation == Mod;
    }
    live
}

fn may_accept(program: &[Instruction], registers: [i64; 4]) -> bool {
    let mut bounds = registers.map(|value| Some((value, value)));
    for &Instruction { operation, target, source, number } in program {
        let operand = source.map_or(Some((number, number)), |source| bounds[source]);
        bounds[target] = apply(operation, bounds[target], operand);
    }
    bounds[Z].is_none_or(|(least, greatest)| least <= 0 && 0 <= greatest)
}

/// Single values give a single value, unless it overflows.
fn apply(operation: Operation, a: Bounds, b: Bounds) -> Bounds {
    match (operation, a, b) {
        (Inp, ..) => Some((1, 9)),
        (Add, Some(a), Some(b)) => Some((a.0.checked_add(b.0)?, a.1.checked_add(b.1)?)),
        (Mul, _, Some((0, 0))) => b,
        (Mul, Some(a), Some(b)) => at_corners(a, b, i64::checked_mul),
        (Div, Some(a), Some(b)) if b.0 > 0 || b.1 < 0 => at_corners(a, b, i64::checked_div),
        (Mod, Some(a @ (0.., _)), Some(b @ (1.., _))) if b.0 == b.1 && a.0 / b.0 == a.1 / b.0 => {
            Some((a.0 % b.0, a.1 % b.0))
        }
        (Mod, _, Some(b)) => Some((0, b.1.max(1) - 1)),
        (Eql, Some(a), Some(b)) if a.1 < b.0 || b.1 < a.0 => Some((0, 0)),
        (Eql, Some(a), Some(b)) if a.0 == a.1 && a == b => Some((1, 1)),
        (Eql, ..) => Some((0, 1)),
        _ => None,
    }
}

/// The bounds of a function that only rises or only falls with each argument alone.
fn at_corners(a: (i64, i64), b: (i64, i64), function: fn(i64, i64) -> Option<i64>) -> Bounds {
    let (p, q) = (function(a.0, b.0)?, function(a.0, b.1)?);
    let (r, s) = (function(a.1, b.0)?, function(a.1, b.1)?);
    Some((p.min(q).min(r.min(s)), p.max(q).max(r.max(s))))
}
