//! A search through the digits, for any program.
//!
//! Digits are tried best first. A state is dropped if it was met before, leaving aside the registers
//! that are not read again, or if running the rest on ranges of values shows that `z` cannot end at 0.

use advent_runner::{Error, Result};
use rustc_hash::FxHashSet;

use super::Operation::{self, Add, Div, Eql, Inp, Mod, Mul};
use super::{Instruction, Operand};

/// The most instructions that a search runs.
pub const MAX_WORK: usize = 30_000_000;
/// What keeping a state counts for, in instructions.
const STATE_WORK: usize = 8;
const Z: usize = 3;

type Registers = [i64; 4];
/// The least and the greatest possible value, if they are known.
type Bounds = Option<(i64, i64)>;

struct Search<'a> {
    program: &'a [Instruction],
    /// Before each instruction, which registers can still matter.
    live: Vec<[bool; 4]>,
    order: [i64; 9],
    seen: FxHashSet<(usize, Registers)>,
    digits: Vec<i64>,
    work: usize,
}

pub fn best_digits(program: &[Instruction], order: [i64; 9]) -> Result<Option<Vec<i64>>> {
    let (live, seen, digits) = (live_registers(program), FxHashSet::default(), Vec::new());
    let mut search = Search { program, live, order, seen, digits, work: 0 };
    Ok(search.accepts(0, [0; 4])?.then_some(search.digits))
}

fn live_registers(program: &[Instruction]) -> Vec<[bool; 4]> {
    let mut live = vec![[false, false, false, true]; program.len() + 1];
    for (line, &Instruction { operation, target, operand }) in program.iter().enumerate().rev() {
        live[line] = live[line + 1];
        // A division matters even if its result does not, because it can crash.
        let matters = live[line][target] || matches!(operation, Div | Mod);
        match (operation, operand) {
            (Inp, _) | (Mul, Operand::Number(0)) => live[line][target] = false,
            (_, Operand::Register(source)) if matters => live[line][source] = true,
            _ => {}
        }
        live[line][target] |= operation == Mod;
    }
    live
}

impl Search<'_> {
    /// Whether some digits take the program from here to a `z` of 0. If so, they are in `digits`.
    fn accepts(&mut self, mut line: usize, mut registers: Registers) -> Result<bool> {
        let target = loop {
            let Some(&Instruction { operation, target, operand }) = self.program.get(line) else {
                return Ok(registers[Z] == 0);
            };
            self.spend(1)?;
            let (a, b) = match operand {
                Operand::Register(source) => (registers[target], registers[source]),
                Operand::Number(number) => (registers[target], number),
            };
            let result = match operation {
                Inp => break target,
                Div if b == 0 => return Ok(false),
                Mod if a < 0 || b <= 0 => return Ok(false),
                _ if !self.live[line + 1][target] => Some(0),
                Add => a.checked_add(b),
                Mul => a.checked_mul(b),
                Div => a.checked_div(b),
                Mod => Some(a % b),
                Eql => Some((a == b).into()),
            };
            registers[target] = result.ok_or_else(|| Error::new("a register overflows 64 bits"))?;
            line += 1;
        };
        registers = std::array::from_fn(|at| if self.live[line][at] { registers[at] } else { 0 });
        if !self.seen.insert((line, registers)) {
            return Ok(false);
        }
        self.spend(self.program.len() - line + STATE_WORK)?;
        if !may_accept(&self.program[line..], registers) {
            return Ok(false);
        }
        for digit in self.order {
            registers[target] = digit;
            self.digits.push(digit);
            if self.accepts(line + 1, registers)? {
                return Ok(true);
            }
            self.digits.pop();
        }
        Ok(false)
    }

    fn spend(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work <= MAX_WORK {
            return Ok(());
        }
        Err(Error::new(format!(
            "the program is not the usual stack of 14 blocks, and searching it takes more than the \
             limit of {MAX_WORK} instructions"
        )))
    }
}

fn may_accept(program: &[Instruction], registers: Registers) -> bool {
    let mut bounds = registers.map(|value| Some((value, value)));
    for &Instruction { operation, target, operand } in program {
        let operand = match operand {
            Operand::Register(source) => bounds[source],
            Operand::Number(number) => Some((number, number)),
        };
        bounds[target] = apply(operation, bounds[target], operand);
    }
    bounds[Z].is_none_or(|(least, greatest)| least <= 0 && 0 <= greatest)
}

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
