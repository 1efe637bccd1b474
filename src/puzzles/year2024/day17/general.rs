//! Part two for any program: A is chosen a bit at a time from the top, zero first.
//!
//! The program runs with the bits still to choose marked as unknown. Wherever the known bits already
//! force a wrong output, every A that starts with them is ruled out at once.

use advent_runner::Result;

use super::{Computer, shift, takes_combo};
use crate::puzzles::common::budget::Budget;
use crate::puzzles::common::repeats::Repeats;

/// A value whose bits in `unknown` may be anything. Those bits are zero in `ones`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Bits {
    ones: u128,
    unknown: u128,
}

impl Bits {
    fn known(ones: u128) -> Self {
        Self { ones, unknown: 0 }
    }

    fn xor(self, other: Self) -> Self {
        let unknown = self.unknown | other.unknown;
        Self { ones: (self.ones ^ other.ones) & !unknown, unknown }
    }

    fn last_three(self) -> Self {
        Self { ones: self.ones & 7, unknown: self.unknown & 7 }
    }

    fn shifted(self, places: Self) -> Self {
        let (ones, unknown) = (shift(self.ones, places.ones), shift(self.unknown, places.ones));
        if places.unknown == 0 {
            return Self { ones, unknown };
        }
        // An unknown shift only tells how wide the result can be.
        Self { ones: 0, unknown: shift(u128::MAX, (ones | unknown).leading_zeros().into()) }
    }
}

pub fn least_start(computer: &Computer, budget: &mut Budget) -> Result<Option<u128>> {
    let of_width = |top: u32| Bits { ones: 1 << top, unknown: (1 << top) - 1 };
    let mut stack: Vec<Bits> = (0..128).rev().map(of_width).collect();
    while let Some(a) = stack.pop() {
        if !may_print_itself(computer, a, budget)? {
            continue;
        }
        if a.unknown == 0 {
            return Ok(Some(a.ones));
        }
        let unknown = a.unknown >> 1;
        stack.extend([Bits { ones: a.ones + unknown + 1, unknown }, Bits { unknown, ..a }]);
    }
    Ok(None)
}

/// Exact when all of A is known.
fn may_print_itself(computer: &Computer, mut a: Bits, budget: &mut Budget) -> Result<bool> {
    let (program, [_, mut b, mut c]) = (&computer.program[..], computer.registers.map(Bits::known));
    let (mut pointer, mut printed, mut jumps, mut repeats) = (0, 0, 0, Repeats::default());
    while pointer + 1 < program.len() {
        budget.spend(1)?;
        let (opcode, operand) = (program[pointer], program[pointer + 1]);
        let literal = Bits::known(operand.into());
        let combo = match operand {
            4 => a,
            5 => b,
            6 => c,
            7 if takes_combo(opcode) => return Ok(false),
            _ => literal,
        };
        pointer += 2;
        match opcode {
            0 => a = a.shifted(combo),
            1 => b = b.xor(literal),
            2 => b = combo.last_three(),
            3 if a.ones == 0 && a.unknown == 0 => {}
            3 if a.ones == 0 => return Ok(true),
            3 => {
                // A state that comes round again means that the run never halts.
                (pointer, jumps) = (operand.into(), jumps + 1);
                if repeats.has_seen(jumps, &[(pointer, a, b, c)]) {
                    return Ok(false);
                }
            }
            4 => b = b.xor(c),
            5 => {
                let Bits { ones, unknown } = combo.last_three();
                if program.get(printed).is_none_or(|&wanted| u128::from(wanted) & !unknown != ones)
                {
                    return Ok(false);
                }
                printed += 1;
            }
            6 => b = a.shifted(combo),
            _ => c = a.shifted(combo),
        }
    }
    Ok(printed == program.len())
}
