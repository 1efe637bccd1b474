//! Chronal conversion: the values of register 0 that end a program soonest and latest.
//!
//! The program must use that register only in a last test, which ends it on equality. One run in
//! which the test always fails then lists the values that would have ended it, in order.

mod cases;
mod fast;
mod usual;

use advent_runner::{Error, Result, Solution, Solver};
use rustc_hash::FxHashSet;

use crate::puzzles::common::device::{Machine, Names, Program, Stop, parse};

const MAX_TESTS: usize = 1_000_000;

pub fn solution() -> impl Solution {
    Solver::new(2018, 21, parse).part1(part1).part2(part2).fast(fast::solver()).cases(cases::ALL)
}

fn part1(program: &Program) -> Result<i64> {
    let (values, ends_anyway) = ending_values(program, 1)?;
    values.first().copied().or(ends_anyway.then_some(0)).ok_or_else(never_ends)
}

fn part2(program: &Program) -> Result<i64> {
    let (mut values, ends_anyway) = ending_values(program, usize::MAX)?;
    if !ends_anyway {
        return values.pop().ok_or_else(never_ends);
    }
    // All the values that are never tested for tie for the longest run.
    values.sort_unstable();
    Ok((0..).zip(values).take_while(|(place, value)| place == value).count() as i64)
}

fn never_ends() -> Error {
    Error::new("no value of register 0 ends the program")
}

/// The place of the last test, and the register that it compares with register 0.
fn last_test(program: &Program) -> Option<(usize, usize)> {
    let at = program.code.len().checked_sub(3).filter(|_| program.pointer != 0)?;
    let mut users = program.code.iter().enumerate().filter(|(_, line)| {
        line.op
            .registers()
            .iter()
            .zip(line.operands)
            .any(|(&is_register, it)| is_register && it == 0)
    });
    let names = Names::fit(program, at, "eqrr X 0 t; addr t p p")?;
    let tested = names.get(b'X')? as usize;
    (tested != 0 && users.all(|(user, _)| user == at)).then_some((at, tested))
}

/// Up to `most` different values that pass the test, in order, and whether the program ends without.
fn ending_values(program: &Program, most: usize) -> Result<(Vec<i64>, bool)> {
    let (test, tested) = last_test(program).ok_or_else(|| {
        Error::new("register 0 must be used only by an `eqrr` that jumps over the last instruction")
    })?;
    let mut machine = Machine::new(program, 0);
    let (mut values, mut seen, mut states) =
        (Vec::new(), FxHashSet::default(), FxHashSet::default());
    let mut stop = if test == 0 { Stop::Paused } else { machine.run(Some(test))? };
    while let Stop::Paused = stop {
        let value = machine.registers[tested];
        // This makes the test fail.
        machine.registers[0] = !value;
        values.extend((value >= 0 && seen.insert(value)).then_some(value));
        if values.len() == most || !states.insert(machine.registers) {
            break;
        }
        if states.len() > MAX_TESTS {
            return Err(Error::new(format!(
                "the program does not repeat within {MAX_TESTS} tests"
            )));
        }
        stop = machine.run(Some(test))?;
    }
    Ok((values, matches!(stop, Stop::Ended)))
}
